"""Moves and amounts as people type them in each language, at the tables of the English tests."""

import re
from contextlib import suppress

import pytest

from bot.games.amounts import is_share, read_amount
from bot.games.cards import Card, pack
from bot.games.dominoes import typed_moves as dominoes
from bot.games.fantan import typed_moves as fantan
from bot.games.interface import Ambiguous, Refusal
from bot.text.poker.controls import label
from bot.values.catalogues import locales
from bot.values.language import speaking
from tests.games.euchre import test_typed_moves as euchre
from tests.games.stud import test_typed_moves as stud
from tests.games.stud.table import STUD, Table

OTHERS = locales()[1:]
HAND = tuple(map(Card.of, ("JH", "JD", "7D", "7C", "QS")))


def read(where, text):
    match where:
        case "dominoes":
            return str(dominoes.parse(text))
        case "fan tan":
            return str(fantan.parse(text, HAND))
        case "amount":
            return str(read_amount(text, most=2_000_000, whole=1_000))
        case "unopened":
            return stud.read(text)
        case "facing 20":
            return stud.read(text, "bet 20")
    return euchre.read(where, text)


def each_language(*rows):
    """A row ends with the phrases of Spanish, Portuguese, French and German."""
    return [
        pytest.param(locale, *row[:-4], texts.split("; "), id=f"{locale}-{'-'.join(row[:-4])}")
        for row in rows
        for locale, texts in zip(("es-ES", "pt-BR", "fr", "de"), row[-4:], strict=True)
        if texts
    ]


@pytest.mark.parametrize(
    ("locale", "where", "meant", "texts"),
    each_language(
        (
            "round one",
            "pass",
            "paso; Yo paso.; no, gracias; bueno, voy a pasar",
            "passo; eu passo a vez; não; Nao, obrigado",
            "je passe; Passe !; non merci; bon, je vais passer",
            "passe; Ich passe.; weiter; nein danke; ich muss passen",
        ),
        (
            "round one",
            "call H",
            "la tomo; ¡Acepto!; sí; tómala; corazones",
            "pego; eu aceito; pode pegar; sim; copas é trunfo",
            "je prends; Je la prends; oui; je prends à cœur; atout coeur",
            "ich nehme auf; nimm sie auf; ja; Herz ist Trumpf; ich nehme an",
        ),
        (
            "round one",
            "call H alone",
            "voy solo; la tomo y voy sola; juego en solitario",
            "vou sozinho; jogo sozinha; pego e vou solo",
            "je pars seul; je prends en solo; toute seule",
            "ich spiele allein; Alleingang; Herzsolo; ich gehe alleine",
        ),
        (
            "round two",
            "call S",
            "picas; canto picas; que sean espadas; voy a picas",
            "espadas; chamo espadas; vou de espadas",
            "pique; j’annonce pique; à pique",
            "Pik; ich sage Pik an; Pik ansagen; ich spiele Pik",
        ),
        ("round two", "call NT", "sin triunfo", "sem trunfo", "sans-atout; Sans atout", "ohne Trumpf"),
        (
            "play",
            "play JH",
            "jota de corazones; la sota de corazón; juego la jota mayor; tiro la J♥",
            "valete de copas; jogo o valete de copas; VC; valete maior",
            "valet de coeur; Valet de Cœur; valetdecoeur; V♥️; le valet d’atout",
            "Herz-Bube; herzbube; Bube Herz; BH; ich spiele den Herzbuben aus",
        ),
        (
            "play",
            "play JD",
            "jota menor; J de diamantes",
            "valete de ouros; VO; JO",
            "contre-valet; valet carreau",
            "linker Bauer; Karobauer; BK",
        ),
        (
            "play",
            "play AC",
            "as de tréboles; el as de trebol; AT; salgo con el as",
            "ás de paus; as de paus; A de paus; AP",
            "l'as de trèfle; as de trefle; AT",
            "Kreuz Ass; Kreuzass; Kreuz-As; das Ass",
        ),
        (
            "play",
            "play TS",
            "diez de picas; 10P; el 10 de espadas",
            "dez de espadas; 10e",
            "dix de pique; 10p",
            "Pik Zehn; Pik-10; pik10; P10",
        ),
        (
            "discard",
            "discard TS",
            "descarto el diez de picas; descarto el 10p",
            "descarto o dez de espadas",
            "j'écarte le dix de pique",
            "Pik-Zehn drücken; ich werfe die Pik 10 ab",
        ),
        (
            "auction",
            "bid 7",
            "siete; canto siete bazas",
            "sete vazas; peço 7",
            "sept plis; j'annonce 7",
            "ich biete sieben; 7 Stiche",
        ),
        ("swap", "swap", "cambio mi mano; sí", "quero trocar", "j'échange", "ich tausche"),
        ("choose", "choose 1", "a mi izquierda", "o da esquerda", "à gauche", "links"),
        (
            "fan tan",
            "play QS",
            "reina de picas; QP; RP",
            "a dama de espadas; QE",
            "dame de pique; DP",
            "Pik Dame; Pikdame legen; DP",
        ),
        (
            "fan tan",
            "play 7D",
            "el siete de diamantes",
            "sete de ouros; 7o",
            "le 7 de carreau; 7ca",
            "Karo Sieben; karo7",
        ),
        ("fan tan", "pass", "paso", "passo a vez", "je passe mon tour", "ich setze aus"),
        (
            "dominoes",
            "play 6-6",
            "doble seis; el seis doble; la mula de seis",
            "carroça de sena; duplo seis; dobra de 6",
            "le double-six; je pose le double 6",
            "Sechserpasch; Doppelsechs; Pasch 6",
        ),
        (
            "dominoes",
            "play 0-1",
            "blanca pito; pongo el 1-0",
            "ás e branco; zero um",
            "blanc-un; as et blanc",
            "null eins; 1-0 anlegen",
        ),
        ("dominoes", "draw", "robo; robo una ficha", "vou comprar", "je pioche", "ich ziehe einen Stein"),
        ("unopened", "check", "paso; yo paso", "mesa; passo", "parole; je checke", "ich schiebe; checken"),
        (
            "unopened",
            "bet 1000",
            "apuesto 1.000; bet 1.000 fichas; apuesto mil",
            "aposto 1.000; bet vou apostar 1 mil",
            "je mise 1 000; bet 1\u202f000 jetons",
            "ich setze 1.000; 1.000 setzen; bet 1.000 Chips setzen",
        ),
        (
            "unopened",
            "bet 2497",
            "la mitad de mis fichas",
            "metade do meu stack",
            "la moitié de mon tapis",
            "die Hälfte meiner Chips",
        ),
        (
            "unopened",
            "bet 4995",
            "voy con todo; bet todo",
            "tudo; vou de all-in",
            "tapis; bet je fais tapis",
            "alles; ich gehe all-in",
        ),
        (
            "facing 20",
            "call",
            "pago; lo veo; igualo 20",
            "pago; eu cubro",
            "je suis; je paie",
            "ich gehe mit; 20 mitgehen",
        ),
        (
            "facing 20",
            "fold",
            "me retiro; no voy",
            "desisto; tô fora",
            "je me couche; je passe",
            "ich steige aus; ich bin raus; ich passe",
        ),
        (
            "facing 20",
            "raise 47",
            "medio bote; subo la mitad del bote",
            "meio pote",
            "demi-pot; raise la moitié du pot",
            "halber Pot",
        ),
        (
            "facing 20",
            "raise 75",
            "subo a 75; subo 55 más; raise el bote",
            "aumento para 75; aumento em 55",
            "je relance à 75; relance de 55; raise de 55",
            "ich erhöhe auf 75; um 55 erhöhen; raise auf 75 erhöhen",
        ),
        (
            "amount",
            "1500",
            "1.500; 1,5k; 1,5 mil",
            "1.500,00; 1,5 mil fichas",
            "1 500; 1\u00a0500 jetons; 1,5 k",
            "1.500 Chips; 1,5k; 1.5k; 1,500",
        ),
        (
            "amount",
            "500",
            "la mitad; 50 por ciento",
            "metade da minha carteira",
            "la moitié; 50 %",
            "die Hälfte; 50,0 Prozent",
        ),
        ("amount", "2000000", "todo; 2 millones", "tudo; 2.000.000", "tout; 2 000 000", "alles; 2 Mio."),
    ),
)
def test_what_people_type(locale, where, meant, texts):
    def tried(text):
        try:
            return read(where, text)
        except Refusal as refusal:
            return str(refusal)

    with speaking(locale):
        assert {text: tried(text) for text in texts} == dict.fromkeys(texts, meant)


@pytest.mark.parametrize(
    ("locale", "where", "texts"),
    each_language(
        (
            "round one",
            "no paso; no la tomo; no voy solo; ¿solo?; ¿paso; paso o acepto; nunca paso",
            "não passo; nao vou sozinho; passo?; passo nada; oi",
            "je ne passe pas; je prends pas; pas seul; je prends ?; pas; dois-je passer",
            "ich passe nicht; nicht allein; kein Solo; soll ich passen; solo?; ist Herz Trumpf",
        ),
        (
            "round two",
            "no canto triunfo; no tengo triunfo; picas no",
            "não chamo trunfo; trunfo não",
            "pas d'atout; non, pas pique",
            "kein Trumpf; Pik nicht; Pik oder Kreuz",
        ),
        (
            "give",
            "no la jota de corazones",
            "não o valete de copas",
            "pas le valet de cœur",
            "nein, Herz-Bube",
        ),
        ("fan tan", "no paso; un diamante", "o 7; uma espada", "un carreau", "ein Karo"),
        ("dominoes", "no robo; doble siete", "não compro", "je ne pioche pas", "ich ziehe nicht"),
        (
            "facing 20",
            "no pago; no voy con todo; pago 50; raise .",
            "não pago; pago ou desisto",
            "je ne suis pas; pas tapis; tapis ?",
            "ich gehe nicht mit; nicht alles; nicht erhöhen; Erhöhen auf 75, All-in",
        ),
        (
            "amount",
            "1,5; 1,500k; 2 mil 500; 2 de 100; no todo",
            "1.500k; 1.00.0; 10,50",
            "1 00; -500; - 500; pas tout",
            "1.0000; 1.000,5; 1,5,0; 12.34.567; fast alles",
        ),
    ),
)
def test_a_negation_a_question_or_a_doubtful_amount_is_refused(locale, where, texts):
    taken = {}
    for text in texts:
        with speaking(locale), suppress(Refusal):
            taken[text] = read(where, text)
    assert not taken


@pytest.mark.parametrize(
    ("locale", "where", "text", "meant"),
    [
        ("fr", "play", "VC", "play JD, play JH"),
        ("es-ES", "play", "la jota", "play JD, play JH"),
        ("de", "fan tan", "K7", "play 7C, play 7D"),
        ("de", "unopened", "ich passe", "check, fold"),
        ("de", "round two", "ich spiele allein", "call C alone, call D alone, call S alone"),
        ("pt-BR", "facing 20", "aumento metade", "raise 2497, raise 47"),
    ],
)
def test_what_could_be_several_moves_asks_which_and_each_answer_reads(locale, where, text, meant):
    with speaking(locale):
        with pytest.raises(Ambiguous) as asked:
            read(where, text)
        answers = re.findall(r"`(.*?)`|(\w+[♣♦♥♠])", str(asked.value))
        assert sorted(read(where, "".join(answer)) for answer in answers) == meant.split(", ")
    assert sorted(map(str, asked.value.moves)) == meant.split(", ")


@pytest.mark.parametrize("locale", ["es-ES", "pt-BR", "fr"])
def test_a_short_form_that_is_another_held_card_in_english_asks_which(locale):
    aces = Card.of("AC"), Card.of("AH")
    with speaking(locale):
        with pytest.raises(Ambiguous) as asked:
            fantan.parse("AC", aces)
        assert [move.piece for move in asked.value.moves] == list(aces)
        # As a button has it, and as the question does.
        assert {fantan.parse(text, aces).piece for text in ("play AC", aces[0].label)} == {aces[0]}


@pytest.mark.parametrize("locale", OTHERS)
def test_english_keeps_its_meaning(locale):
    with speaking(locale):
        for module in (euchre, stud):
            for row in module.test_what_people_type.pytestmark[0].args[1]:
                module.test_what_people_type(*row)
        for where, text, _ in (
            row
            for row in euchre.test_what_cannot_be_read_gets_a_hint.pytestmark[0].args[1]
            if isinstance(row[0], str)
        ):
            with pytest.raises(Refusal):
                read(where, text)
        for card in pack():
            # That hand has the seven of carreau too.
            code = "play 7C" if (locale, str(card)) == ("fr", "7C") else str(card)
            assert {read("fan tan", text) for text in (code, card.label, card.name)} == {f"play {card}"}


@pytest.mark.parametrize("locale", OTHERS)
def test_the_examples_that_a_refusal_gives_can_be_typed(locale):
    with speaking(locale):
        for where in (*euchre.TABLES, "fan tan", "dominoes"):
            with pytest.raises(Refusal) as refused:
                read(where, "banana")
            examples = re.findall("`(.*?)`", str(refused.value))
            assert len({read(where, example) for example in examples}) >= min(2, len(examples)) > 0


def test_a_share_is_known_for_one_in_any_language():
    with speaking("fr"):
        assert [is_share(text) for text in ("la moitié", "half", "12,5 %", "tout", "50")] == [True] * 3 + [
            False
        ] * 2


@pytest.mark.parametrize("locale", locales())
def test_a_poker_suggestion_reads_back_as_its_move(locale):
    tables = [Table(stacks=[5000] * 3, betting="no-limit") for _ in range(4)]
    tables[1].play("bet 1000")
    tables[2].play("bet all")
    tables[3].to_choice()
    for view in (table.view(table.to_act[0]) for table in tables):
        for move in STUD.legal(view):
            with speaking(locale):
                copied = label(view, move)
                assert STUD.parse(view, copied) == move, copied
                # It may be pasted into `/stud bet` or `/stud raise`.
                assert not move.total or STUD.parse(view, f"{move.action} {copied}") == move, copied
