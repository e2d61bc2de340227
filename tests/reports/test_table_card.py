import pypdfium2
import pytest
import zxingcpp

from scorekeeper.errors import RefusedError
from scorekeeper.reports.catalog import make_printout
from scorekeeper.reports.request import PAPERS, Request
from scorekeeper.views.phones.invitation import Invitation
from tests.support import pdf_pages, results_of

URL = "http://192.168.100.200:8642/abcdefghjkmnpqrstuvwxyz234/"
TYPED = "192.168.100.200:8642/k7m2xq"


def codes_on(pdf):
    picture = pypdfium2.PdfDocument(pdf)[0].render(scale=2).to_pil()
    return sorted(code.text for code in zxingcpp.read_barcodes(picture))


@pytest.mark.parametrize("paper", PAPERS)
def test_both_cards_scan_and_spell_out_the_way_in(paper):
    invitation = Invitation(URL, TYPED, "Café <b>Mar;", "sun & sea")
    pdf = make_printout(results_of(), Request("table-card", paper, invitation=invitation)).pdf
    assert codes_on(pdf) == [r"WIFI:T:WPA;S:Café <b>Mar\;;P:sun & sea;;"] * 2 + [URL] * 2
    [page] = pdf_pages(pdf)
    assert page.count(TYPED) == page.count("“Café <b>Mar;”, password sun & sea") == 2


def test_with_no_wifi_named_there_is_one_code_a_card():
    pdf = make_printout(results_of(), Request("table-card", invitation=Invitation(URL, TYPED))).pdf
    assert codes_on(pdf) == [URL] * 2
    assert "Join the same Wi-Fi" in pdf_pages(pdf)[0]


def test_there_is_no_card_while_phones_are_off():
    with pytest.raises(RefusedError, match="Switch phones on"):
        make_printout(results_of(), Request("table-card"))
