import pytest
from hypothesis import given
from hypothesis import strategies as st

from programs.files.options import settings
from programs.files.store.disk import FileError
from programs.records.settings import Paint, Settings, Switch
from tests.player import ROOT

FACTORY = (ROOT / "ABROAD.DAT").read_bytes()


@pytest.mark.parametrize(("program", "size"), [("PATIENCE", 128), ("ABROAD", 120)])
def test_the_factory_files_have_their_size_and_signature(program, size):
    data = (ROOT / f"{program}.DAT").read_bytes()
    assert (len(data), data[:17]) == (size, b"PAT1993\x1a" + program.encode().ljust(8, b"\0") + b"\x02")
    assert settings.encode(program, settings.factory_settings(program)) == data


@given(
    st.builds(
        Settings,
        st.fixed_dictionaries(dict.fromkeys(Paint, st.integers(0, 15))),
        st.frozensets(st.sampled_from(Switch)),
        st.integers(1, 20),
        st.sampled_from("HQ7é "),
        st.sampled_from("HQ7é "),
    )
)
def test_any_settings_survive_a_round_trip(chosen):
    assert settings.decode("ABROAD", settings.encode("ABROAD", chosen) + b"\x1a") == chosen


def test_a_change_to_any_byte_or_any_shortening_is_noticed():
    for at in range(len(FACTORY)):
        for data in (FACTORY[:at], FACTORY[:at] + bytes([FACTORY[at] ^ 0x11]) + FACTORY[at + 1 :]):
            with pytest.raises(FileError):
                settings.decode("ABROAD", data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (bytes(120), "may be from 1993"),
        ((ROOT / "PATIENCE.DAT").read_bytes(), "another program's"),
        (FACTORY[:16] + b"\x03" + FACTORY[17:], "newer release"),
    ],
)
def test_a_foreign_file_is_named_for_what_it_is(data, cause):
    with pytest.raises(FileError, match=cause):
        settings.decode("ABROAD", data)
