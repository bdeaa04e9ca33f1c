import logging
from pathlib import Path

import pytest

from bot.host.settings import KEYS, HostError, Settings, load_settings

TOKEN = "MTIz.abc_DEF-9"
CLEAN = f"DISCORD_TOKEN={TOKEN}\nDATABASE_PATH=café.db\nTURN_SECONDS=45\nLOG_LEVEL=DEBUG\n"
EXPECTED = Settings(TOKEN, Path("café.db"), 45, 1.0, "DEBUG")


def each_line(form):
    return "".join(form.format(*line.split("=")) + "\n" for line in CLEAN.splitlines())


@pytest.fixture
def load(tmp_path):
    def loaded(text, **environment):
        (tmp_path / ".env").write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_settings(tmp_path / ".env", environment)

    return loaded


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        *(CLEAN.encode(codec) for codec in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.rstrip(),
        *map(each_line, ['{}="{}"', "{}='{}'", "{}=“{}”", "export {}={}", "  {} = {}  ", "{}={} # why"]),
        CLEAN + "COMPUTER_PAUSE_SECONDS=\n",
        CLEAN + "COMPUTER_PAUSE_SECONDS= # the default\n",
        'OTHER="unclosed\nnot a setting\n' + CLEAN + "UNKNOWN=1\n",
        CLEAN.replace("DEBUG", "debug").replace("TURN_SECONDS", "turn_seconds"),
        CLEAN.replace(TOKEN, f"Bot {TOKEN}"),
        CLEAN.replace(TOKEN, f'"bot {TOKEN} "'),
        CLEAN + "DISCORD_TOKEN=\n",
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(load, saved):
    assert load(saved) == EXPECTED


def test_the_example_explains_every_setting_and_holds_the_defaults():
    example = Path(__file__).parents[2] / ".env.example"
    assert load_settings(example, {}) == Settings("", Path("sevens-club.db"), 90, 1.0, "INFO")
    assert all(f"\n{key}=" in example.read_text() for key in KEYS)


def test_the_environment_overrules_the_file_unless_it_is_blank(load):
    settings = load(CLEAN, TURN_SECONDS="7,5", DISCORD_TOKEN=" ")
    assert (settings.turn_seconds, settings.token) == (7.5, TOKEN)


def test_a_quoted_windows_path_keeps_its_backslashes(load):
    assert str(load(r'DATABASE_PATH="C:\new\table.db"').database_path) == r"C:\new\table.db"


@pytest.mark.parametrize("form", ["{}", '"{}"', "'{}'", ' "{}" # why'])
@pytest.mark.parametrize(
    "path",
    [r"C:\new\table.db", r"\\nas\share\club.db", "C:\\club\\", "${HOME}/$x/${X:-y}.db", "a b#c.db"],
)
def test_a_path_is_taken_as_it_is_written(load, form, path):
    assert load("DATABASE_PATH=" + form.format(path)).database_path == Path(path)


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "path", ["ñ", "Ω", "ПbaCб", "数据.db", "😀.db", "a\N{NO-BREAK SPACE}b", "Åsa’s €.db"]
)
def test_one_short_line_is_read_in_any_script(load, codec, path):
    assert load(f"DATABASE_PATH={path}".encode(codec)).database_path == Path(path)


@pytest.mark.parametrize("end", ["", "\n"])
@pytest.mark.parametrize(
    ("comment", "codec"),
    [
        ("Réglages “généraux” – …", "cp1252"),
        ("Настройки бота", "cp1251"),
        ("Příliš žluťoučký kůň", "cp1250"),
        ("設定ファイル、トークン", "shift_jis"),
        ("机器人的设置", "gbk"),
        ("봇 설정", "euc_kr"),
        ("═════ ♠♥♦♣ ═════", "utf-16-le"),
        ("═════ ♠♥♦♣ ═════", "utf-16-be"),
        ("coding: latin-1 é", "utf-8"),
    ],
)
def test_a_comment_in_any_code_page_does_no_harm(load, comment, codec, end):
    assert load(f"TURN_SECONDS=5\n# {comment}{end}".encode(codec)).turn_seconds == 5


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["", "# Nothing yet\n", "OTHER=1\n"])
def test_a_file_without_settings_gives_the_defaults(load, codec, text):
    assert load(text.encode(codec)) == Settings()


@pytest.mark.parametrize("codec", ["utf-8", "utf-16", "utf-16-le", "cp1252"])
def test_the_libraries_log_no_part_of_the_token_and_no_warning(load, caplog, codec):
    caplog.set_level(1)
    assert load(f'{TOKEN} {TOKEN}\n{CLEAN}OTHER="{TOKEN}'.encode(codec)) == EXPECTED
    assert not any(TOKEN[start : start + 4] in caplog.text for start in range(len(TOKEN) - 3))
    assert all(record.levelno < logging.WARNING for record in caplog.records)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        *(
            (f"TURN_SECONDS={value}", "TURN_SECONDS")
            for value in ("0", "soon", "nan", "1,000", "9" * 400, TOKEN * 3)
        ),
        ("COMPUTER_PAUSE_SECONDS=-1", "from 0 to 60"),
        ("LOG_LEVEL=loud", "must be one of"),
        (f"DISCORD_TOKEN: {TOKEN}", "Line 1"),
        (f'DISCORD_TOKEN="{TOKEN}', "Line 1"),
        (f"DISCORD_TOKEN={TOKEN} {TOKEN}", "copy the token again"),
        ("TURN_SECONDS\0=5 # why\r", "Line 1 .* NUL"),
        ("\0" + CLEAN, "Line 1 .* NUL"),
        (CLEAN.replace(".db", ".db\0"), "Line 2 .* NUL"),
        (CLEAN + "\0" * 500, "Line 5 .* NUL"),
        ("\0" * 500, "Line 1 .* NUL"),
        (CLEAN.encode() + "TURN_SECONDS=30\n".encode("utf-16"), "Line 5 .* NUL"),
        (CLEAN.encode("utf-16") + b"\n", "Line 1 .* NUL .* UTF-8"),
        (b"# \x81\nDATABASE_PATH=\x93\x80\x85.db\x94", "Line 2 .* unknown encoding"),
    ],
)
def test_a_bad_setting_is_named_and_the_token_is_not(load, line, cause):
    with pytest.raises(HostError, match=cause) as refused:
        load(line)
    assert TOKEN not in str(refused.value)


def test_settings_do_not_print_the_token():
    assert TOKEN not in repr(EXPECTED)
