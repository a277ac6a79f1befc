import segno
from django.template.loader import render_to_string


def test_an_invitation_has_the_whole_link_as_text_and_as_a_qr_code(rf):
    request = rf.get("/", secure=True)
    request.session = {}
    html = render_to_string("common/invitation.html", {"path": "/race/abc?a=1&b=2"}, request)
    assert 'value="https://testserver/race/abc?a=1&amp;b=2"' in html
    code = segno.make_qr("https://testserver/race/abc?a=1&b=2", error="m")
    assert code.svg_inline(omitsize=True, light="#fff") in html
    assert "style=" not in html  # The content policy would block it.
