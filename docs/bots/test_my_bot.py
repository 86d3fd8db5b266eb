import subprocess


def test_my_bot_cannot_lose() -> None:
    command = "ouro check --python docs/bots/no_margin.py:move --board 4x4 --tail solid"
    check = subprocess.run(command.split(), capture_output=True, text=True)
    assert check.returncode == 0, check.stdout + check.stderr
