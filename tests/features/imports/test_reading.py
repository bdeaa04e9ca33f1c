"""The same wallets however a file was saved, or else a message that names the cause."""

import csv
import io
import json
import sys
import zipfile
from fractions import Fraction
from itertools import product

import pytest

from bot.features.imports import apart, grids, sheets
from bot.features.imports.reading import read_balances, read_scale
from bot.values.refusal import Refusal
from tests.features.imports.workbooks import ods, xlsx

ADA, BO, CY = 1453810123456789012, 453810123456789013, 81384788765712384
HERE, THERE, YONDER = 700000000000000123, 700000000000000456, 700000000000000789
WALLETS = {ADA: 1300, BO: 40, CY: 1_250_000}


def read(file, **how):
    """Takes bytes, text, or a value to write as JSON."""
    file = file if isinstance(file, str | bytes) else json.dumps(file)
    return read_balances(file.encode() if isinstance(file, str) else file, HERE, **how)


def listed(record):
    return [record(user, chips) for user, chips in WALLETS.items()]


def keyed(record):
    return {str(user): record(chips) for user, chips in WALLETS.items()}


def one(balance, user_id=ADA):
    return read(f"user_id\tbalance\n{user_id}\t{balance}\n".encode("utf-8-sig"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_each_way_of_saving_a_sheet_gives_the_same_wallets(encoding):
    quotings, newlines = (csv.QUOTE_MINIMAL, csv.QUOTE_ALL), ("\n", "\r\n", "\r")
    rows = [
        ["Zoë's club; balances, 2026"],
        [],
        ["ID", "Name", " User ID", "Notes", "CHIPS", ""],
        [1, 'Renée "R", Jr', ADA, "two\nlines", "1,300", ""],
        ["", "", "", "", "", ""],
        [2, "Bö;|", f"<@!{BO}>", "", 40],
        [3, "Cy", f"'{CY}", "", "€1 250 000", ""],
    ]
    for separator, quoting, newline in product(",;\t|", quotings, newlines):
        text = io.StringIO()
        csv.writer(text, delimiter=separator, quoting=quoting).writerows(rows)
        balances = read(text.getvalue().replace("\r\n", newline).encode(encoding))
        assert (balances.by_user, balances.left_out) == (WALLETS, [])


@pytest.mark.parametrize(
    "written",
    [
        "1300",
        "1,300",
        "1 300",
        "1\u00a0300",
        "1'300",
        "1300.0",
        "1,300.00",
        "1.300,00",
        "$1,300",
        "1300 chips",
        "+1300",
        "１３００",
    ],
)
def test_a_balance_is_read_as_people_write_it(written):
    assert one(written).by_user == {ADA: 1300}


@pytest.mark.parametrize("written", ["-50", "−1,050", "(50)", "50-", "-$50", "$-50"])
def test_a_debt_becomes_zero(written):
    assert (one(written).by_user, one(written).debtors) == ({ADA: 0}, {ADA})


@pytest.mark.parametrize(
    ("user_id", "balance", "cause"),
    [
        ("1.45381E+18", 5, "looks rounded"),
        ("1,45381E+18", 5, "looks rounded"),
        ("Ada#1234", 5, "not a Discord id"),
        ("9" * 19, 5, "not a Discord id"),
        ("9" * 5000, 5, "not a Discord id"),
        (f"<@&{ADA}>", 5, "not a Discord id"),
        ("", 5, "no id"),
        (ADA, "", "no balance"),
        (ADA, "1.300", "could be thousands or a decimal"),
        (ADA, "1.000", "could be thousands or a decimal"),
        (ADA, "1,300,00", "not a number"),
        (ADA, "1.25E+06", "looks rounded"),
        (ADA, "Infinity", "not a number"),
        (ADA, "1000000001", "smaller scale"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_doubtful_row_is_left_out_by_its_line(user_id, balance, cause):
    balances = one(balance, user_id)
    [why] = balances.left_out
    assert not balances.by_user
    assert why.startswith("Line 2: ")
    assert cause in why


# What `JSON.stringify` makes of ADA, BO and CY, and what Excel does.
@pytest.mark.parametrize(
    "ids",
    [
        (1453810123456789000, 453810123456789000, 81384788765712380),
        (1453810123456780000, 453810123456789000, 81384788765712300),
        (412345678901234560,),
    ],
)
@pytest.mark.parametrize(
    "write",
    [
        lambda ids: [{"user_id": user, "total": 5} for user in ids],
        lambda ids: "id,chips" + "".join(f"\n{user},5" for user in ids),
    ],
)
def test_a_file_is_refused_when_all_its_bare_ids_look_rounded_and_not_when_one_is_exact(ids, write):
    with pytest.raises(Refusal, match="look rounded"):
        read(write(ids))
    assert read(write([*ids, ADA])).by_user == dict.fromkeys([*ids, ADA], 5)


def test_an_id_that_ends_in_zeros_is_taken_once_it_is_written_as_text():
    user = 1453810123456780000
    for file in (
        f"id,chips\n<@{user}>,5",
        [{"id": str(user), "chips": 5}],
        xlsx(A=[["id", "chips"], [str(user), 5]]),
    ):
        assert read(file).by_user == {user: 5}


@pytest.mark.parametrize(
    "balances",
    [
        ("1300.25", "40.999", "1250000.7183"),
        ("1.300", "40,5", "1250000"),
        ("1.300", "40", "1.250.000"),
        ("1,300.99", "40", "1,250,000"),
    ],
)
def test_fractions_are_rounded_down_and_other_rows_show_what_a_point_means(balances):
    text = "id;chips" + "".join(f"\n{user};{chips}" for user, chips in zip(WALLETS, balances, strict=True))
    assert (read(text).by_user, read(text).has_fractions) == (WALLETS, balances[2] != "1.250.000")


def test_cash_and_bank_are_added_and_scaled_before_they_are_rounded():
    assert read([{"id": ADA, "cash": 1.125, "bank": 2.875}]).by_user == {ADA: 4}
    assert read(f"id,cash,bank\n{ADA},0.25,0.5", scale=Fraction(100)).by_user == {ADA: 75}


@pytest.mark.parametrize(
    ("fields", "chips", "read_from"),
    [
        ({"cash": 300, "bank": 1000}, 1300, ["cash", "bank"]),
        ({"balance": 300, "Bank": 1000, "bank_limit": 9}, 1300, ["balance", "Bank"]),
        ({"coinsInWallet": 300, "coinsInBank": 1000}, 1300, ["coinsInWallet", "coinsInBank"]),
        ({"money": 300, "bank": 1000, "total": 1300}, 1300, ["total"]),
        ({"cash": 300, "total": 1300}, 1300, ["total"]),
        ({"balance": 5, "total": 9}, 5, ["balance"]),
        ({"gold_coins": 5, "total_xp": 9}, 5, ["gold_coins"]),
        ({"CurrencyAmount": 5, "TotalXp": 9}, 5, ["CurrencyAmount"]),
        ({"balance": 5, "currency": "gold", "married_to": BO, "channel_id": CY}, 5, ["balance"]),
    ],
)
def test_every_format_finds_the_same_balance_among_its_fields(fields, chips, read_from):
    fields = {"user_id": f"<@{ADA}>"} | fields
    grid = [list(fields), [str(each) if each in (BO, CY) else each for each in fields.values()]]
    for file in ([fields], "\n".join(",".join(map(str, row)) for row in grid), xlsx(A=grid)):
        assert (read(file).by_user, read(file).read_from) == ({ADA: chips}, read_from)


@pytest.mark.parametrize(
    "file",
    [
        WALLETS,
        keyed(lambda chips: {"wallet": 10, "bank": chips - 10, "history": [{"coins": 3}]}),
        {"xp": keyed(lambda _: 7), "cash": keyed(lambda _: 10), "bank": keyed(lambda chips: chips - 10)},
        {"xp": {THERE: keyed(lambda _: 7)}, "coins": {THERE: WALLETS}},
        {"balances": keyed(lambda chips: {"economy": {"bank": {"balance": chips, "limit": 9}}})},
        {
            "384734293238749": {
                "GUILD": {THERE: {"default_balance": 100}},
                "MEMBER": {THERE: keyed(lambda chips: {"balance": chips})},
            }
        },
        {THERE: {"bank": 9, "users": keyed(lambda chips: {"money": chips})}},
        {"id": str(THERE), "total": 3, "members": listed(lambda user, chips: {"id": user, "total": chips})},
        {"id": 1, "total": 3, "data": listed(lambda user, chips: {"id": user, "total": chips})},
        {"data": {"rows": listed(lambda user, chips: {"user": {"id": str(user)}, "coins": chips})}},
        {f"name {user % 97}": {"id": str(user), "chips": chips} for user, chips in WALLETS.items()},
        listed(lambda user, chips: {"id": 1, "owner": str(user), "guild": str(THERE), "cash": chips}),
        "\n".join(
            listed(lambda user, chips: json.dumps({"_id": {"$numberLong": str(user)}, "coins": chips}))
        ),
        f"```json\n// Exported today\n{json.dumps(WALLETS)}\n```",
        "id,chips\n" + "\n".join(listed("{}.0,{}.0".format)),
        "Balances, 2026\nWho,Money\n" + "\n".join(listed("{},{}".format)),
    ],
    ids=lambda value: "",
)
def test_records_are_found_however_a_bot_keeps_them(file):
    assert (read(file).by_user, read(file).left_out) == (WALLETS, [])


@pytest.mark.parametrize(
    "write",
    [
        lambda chips: {server: {ADA: {"balance": each}} for server, each in chips.items()},
        lambda chips: {ADA: {"guilds": {server: {"balance": each} for server, each in chips.items()}}},
        lambda chips: [
            {"id": str(server), "users": [{"id": ADA, "coins": each}]} for server, each in chips.items()
        ],
        lambda chips: (
            "guild_id,user_id,cash" + "".join(f"\n{server},{ADA},{each}" for server, each in chips.items())
        ),
    ],
)
def test_a_file_of_one_server_is_read_and_of_several_only_this_one_is(write):
    assert read(write({THERE: 9})).by_user == {ADA: 9}
    mixed = read(write({THERE: 9, HERE: 5, YONDER: 7}))
    assert (mixed.by_user, mixed.left_out, mixed.has_other_servers) == ({ADA: 5}, [], True)
    with pytest.raises(Refusal, match=r"2 servers, and this one .* is not among them"):
        read(write({THERE: 9, YONDER: 7}))


def test_a_servers_own_account_among_the_members_does_not_make_them_servers():
    accounts = {ADA: {"coins": 5}, HERE: {"coins": 9}}
    assert read(accounts).by_user[ADA] == read({HERE: accounts, THERE: {BO: {"coins": 1}}}).by_user[ADA] == 5


@pytest.mark.parametrize(
    ("pages", "is_told"), [(3, True), ("3", True), ("1", False), (None, False), ([], False)]
)
def test_total_pages_is_only_remarked_on(pages, is_told):
    balances = read({"users": [{"user_id": str(ADA), "total": 5}], "total_pages": pages})
    assert (balances.by_user, "one of 3 pages" in str(balances.remark)) == ({ADA: 5}, is_told)


@pytest.mark.parametrize("write", [xlsx, ods])
def test_a_workbook_is_read_from_the_sheet_with_the_balances(write):
    rows = [[], ["", "Our balances"], ["", "User ID", "Balance"], ["", str(ADA), 1299.9999999999998], []]
    rows += [["", f"<@{BO}>", "40"], ["", str(CY), 1_250_000], ["", float(ADA), 5]]
    balances = read(write(Notes=[["Hello"]], Blank=[], Data=rows))
    [why] = balances.left_out
    assert balances.by_user == WALLETS
    assert why.startswith("Row 8: the id")
    assert "looks rounded" in why


def test_a_workbook_that_unpacks_to_too_much_is_refused(monkeypatch):
    monkeypatch.setattr(grids, "MOST_UNPACKED_BYTES", 1 << 20)
    with pytest.raises(Refusal, match="unpacks to over 1 MB"):
        read(xlsx(A=[["x" * (1 << 20)]]))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux bounds a process's memory")
def test_a_small_workbook_with_one_far_cell_cannot_take_the_memory():
    with pytest.raises(Refusal, match="too large to read"):
        apart.read_apart(xlsx(A=[["id"], *[[]] * 20_000, [""] * 900 + ["x"]]), HERE, Fraction(1))


def zipped(name):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(name, "id,chips")
    return file.getvalue()


def test_a_comma_is_in_doubt_where_other_rows_use_it_for_decimals():
    balances = read(f"id;total\n{ADA};1,300\n{BO};40,00")
    assert balances.by_user == {BO: 40}
    assert "thousands or a decimal" in balances.left_out[0]


def test_neither_row_of_a_repeated_id_is_taken_and_lines_are_those_of_the_file():
    balances = read(f'Title\n\nid,note,total\n{ADA},"a\nb",5\n\n{BO},,40\n<@{ADA}>,,7')
    assert balances.by_user == {BO: 40}
    assert balances.left_out == [
        "Line 4: its id is repeated in line 8.",
        "Line 8: it repeats the id of line 4.",
    ]


@pytest.mark.parametrize("text", [f"id,chips\n{ADA},1,300", f"id,chips,note\n{ADA},1,300,"])
def test_thousands_that_spill_into_the_next_cell_are_not_read_as_one_chip(text):
    assert not read(text).by_user
    assert "more cells than the header" in read(text).left_out[0]


@pytest.mark.parametrize("wrap", [lambda users: users, lambda users: {"users": users, "total_pages": 1}])
def test_unbelievaboats_json_is_read_bare_or_under_users(wrap):
    users = [
        {"rank": "1", "user_id": str(ADA), "cash": -100, "bank": 1400, "total": 1300},
        {"user_id": BO, "cash": "15", "bank": 25.0},
        {"user_id": str(CY), "total": 1_250_000},
        {"user_id": str(CY + 1), "cash": 1, "bank": 1, "total": 3},
        {"user_id": 1.45381e18, "total": 1},
        {"user_id": str(CY + 2), "total": "Infinity"},
    ]
    balances = read(json.dumps(wrap(users), indent=1))
    assert balances.by_user == WALLETS
    assert [why.split(":")[0] for why in balances.left_out] == ["Entry 4", "Entry 5", "Entry 6"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        *(
            (empty, "is empty")
            for empty in (
                "",
                " \n",
                "".encode("utf-16"),
                "id,chips\n",
                [],
                {},
                {"users": [], "total_pages": "0"},
            )
        ),
        (xlsx(A=[]), "is empty"),
        ("name,money\nAda,5", "needs a column or field of Discord ids"),
        ([{"name": "Ada", "xp": 5}], "no ids with balances"),
        (dict.fromkeys(range(100_001), 1), "more than 100,000 rows"),
        ({ADA: {"xp": 5}}, "and one called `balance`"),
        (f"id,balance,chips\n{ADA},2,3", "“balance” and “chips” could each be the balance"),
        (f"id,cash,Cash\n{ADA},2,3", "could each be the balance"),
        (f"from,to,chips\n{ADA},{BO},3", "“from” and “to” could each be the id"),
        (xlsx(May=[["id", "cash"], [str(ADA), 1]], June=[["id", "cash"], [str(ADA), 2]]), "“May” and “June”"),
        (f'{{"{ADA}": 1, "{ADA}": 2}}', "twice"),
        (f'id,chips\n{ADA},"5\n{BO},6', "Line 2 has a quote mark"),
        ('[{"user_id":\n"1"', "cannot read that JSON at line 2"),
        ('[{"id":' + "9" * 5000 + "}]", "thousands of digits"),
        ('[{"x":' + "[" * 100_000, "nested more than 32"),
        ('{"x":' * 40 + "1" + "}" * 40, "nested more than 32"),
        ("[" + "[]," * 500_000 + "[]]", "over 500,000 lists"),
        ("id,chips" + "," * 1000 + "\n1,1", "more than 1,000 columns"),
        ("id,chips" + "\n1,1" * 200 + "," * 1000, "more than 1,000 columns"),
        ([{f"cash {n}": 1 for n in range(101)}], "Over 100 columns"),
        (xlsx(A=[["x"] * 1001]), "more than 1,000 columns"),
        (b"PK\x03\x04" + bytes(range(256)) * 4, "damaged"),
        (zipped("wallets.csv"), "unpack it"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not text"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        read(data)


@pytest.mark.parametrize(
    "write", [lambda n: "id,chips" + "\n\n1,1" * n, lambda n: [{"id": 1, "chips": 1}] * n]
)
def test_the_last_row_allowed_is_read_and_one_more_is_refused(write, monkeypatch):
    monkeypatch.setattr(sheets, "MOST_ROWS", 5)
    assert len(read(write(5)).left_out) == 5
    with pytest.raises(Refusal, match="Split it"):
        read(write(6))


@pytest.mark.parametrize("scale", ["0.001", ".001", "1/1000", "0.1%"])
def test_a_scale_is_exact_and_rounds_down(scale):
    assert read_scale(scale) == Fraction(1, 1000)
    assert read(f"id,chips\n{ADA},5000000999", scale=read_scale(scale)).by_user == {ADA: 5_000_000}


@pytest.mark.parametrize("scale", ["", "0", "-1", "1/0", "1,5", "1.000", "1e999999999", "nan"])
def test_any_other_scale_is_refused(scale):
    with pytest.raises(Refusal, match="multiplied by"):
        read_scale(scale)
