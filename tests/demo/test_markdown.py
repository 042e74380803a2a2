import pytest

from bot.demo.markdown import Names, blocks, inline

NAMES = Names(users=((1, "<b>*amber*"),), channels=((2, "war"),), emoji=frozenset({"ace"}))


def sketch(nodes):
    """Elements as `tag(children)`."""
    return "".join(node if isinstance(node, str) else f"{node[0]}({sketch(node[2:])})" for node in nodes)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**a** *b* _c_ __d__ ~~e~~ `*f*`", "strong(a) em(b) em(c) u(d) s(e) code(*f*)"),
        ("***a*** *b **c** d*", "strong(em(a)) em(b strong(c) d)"),
        (r"**\*a\_\*** \<@1> \\", "strong(*a_*) <@1> \\"),
        ("2 * 3 * 4 snake_case_name", "2 * 3 * 4 snake_case_name"),
        ("<@1> <@9> <#2>", "button(@<b>*amber*) button(@unknown-user) button(#war)"),
        ("<:ace:5><:king:6>", "img():king:"),
        ("[**a**](<https://x.test/_b_>) https://x.test/c.", "a(strong(a)) a(https://x.test/c)."),
        ("[a](javascript:alert(1)) <script>", "[a](javascript:alert(1)) <script>"),
    ],
)
def test_inline_styles(text, expected):
    assert sketch(inline(text, NAMES)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a\n\n> b\n> - c\nd", "p(a\n\n)blockquote(p(b\n)ul(li(c)))p(d\n)"),
        ("# a\n### *b*\n#### c\n-# d", "h1(a)h3(em(b))p(#### c\n)small(d)"),
        ("1. a\n2. b\n\\- c", "ol(li(a)li(b))p(- c\n)"),
        ("```sh\n# a\n```\nb", "pre(# a)p(b\n)"),
    ],
)
def test_blocks(text, expected):
    assert sketch(blocks(text, NAMES)) == expected


@pytest.mark.parametrize(
    ("text", "attributes"),
    [
        ("<t:60:R>", {"data-at": "60", "data-style": "R"}),
        ("<t:60>", {"data-style": "f"}),
        ("</war flip:7>", {"data-fill": "/war flip "}),
        ("[game](https://discord.com/channels/1/2/3)", {"data-channel": "2", "data-jump": "3"}),
    ],
)
def test_what_the_page_needs_to_act(text, attributes):
    [node] = inline(text, NAMES)
    assert attributes.items() <= node[1].items()


def test_nesting_is_bounded():
    assert sketch(inline("*" * 2000, NAMES)).count("strong(") == 8
