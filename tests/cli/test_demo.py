import re
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener


def test_with_no_token_the_demo_serves_its_page_and_leaves_nothing_behind(tmp_path):
    command = [sys.executable, "-m", "bot", "--or-demo"]
    options = {"cwd": tmp_path, "env": {"TMPDIR": str(tmp_path)}, "text": True}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options) as demo:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", demo.stdout.readline())[0]
            with build_opener(ProxyHandler({})).open(address, timeout=30) as page:
                assert b"Let's play War" in page.read()
            assert "/war challenge" in demo.stdout.readline()
        finally:
            demo.terminate()
        complaints = demo.communicate(timeout=30)[1]

    assert demo.returncode == 0 and complaints.splitlines() == [
        "No DISCORD_TOKEN is set, so this is the demo. The README says how to go live."
    ]
    assert not list(tmp_path.iterdir())
