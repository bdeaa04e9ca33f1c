"""What both pokers enter in the contract suite and the simulation."""


def simulated_options(form, rng):
    buy_in = rng.choice([15, 40, 200, 600])
    if form == "tournament":
        return {"format": form, "buy_in": buy_in + 1}
    return {"betting": form, "hands": rng.choice([1, 1, 2, 3]), "buy_in": buy_in}


def allowed_unlisted(view, move):
    offer = view.offer
    return (
        offer and not offer.barred and move.action is offer.wager and offer.least <= move.total <= offer.most
    )
