from tests.support.screens import PHONE


def test_a_host_invites_a_friend_and_starts(screen):
    ann, bo = screen("Ann"), screen("Bo" * 30, size=PHONE, dark=True)
    ann.page.goto("/")
    ann.inspect("front")
    invite = ann.start_table("kingdom")
    ann.sees("Only this computer")
    for page in ("rules/kingdom", "nowhere"):
        bo.page.goto(f"/{page}")
        bo.inspect(page.replace("/", "-"))
    bo.page.goto(invite)
    bo.inspect("invitation")
    bo.join(invite)

    ann.pick("By text")
    bo.sees("By text")
    ann.inspect("lobby")
    bo.inspect("lobby")
    ann.tap("Start the game")

    bo.is_told("Decide together what your Kingdom is")
    bo.tap("Skarrow Mountain Rescue", exact=False)
    bo.tap("Quick start")
    ann.tap("Yes")
    bo.is_told("pick who goes first")
    bo.inspect("long-names")
    assert bo.page.locator("h1").evaluate("name => name.scrollWidth <= name.clientWidth")
