import pytest

from armies.pages.file_names import file_name


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ('A/B? #1 & 50%: "x"', "A-B-1-50-x.pdf"),
        ("The Lion's Host", "The-Lions-Host.pdf"),
        ("Łódź 🐉", "Łódź.pdf"),
        ("../🐉", "army.pdf"),
        ("CON", "army-CON.pdf"),
    ],
)
def test_file_names_are_sane(title, name):
    assert file_name(title, "pdf") == name
