"""A host's mistake is named in a line, not passed over or given as a traceback."""

import logging
import subprocess
import sys

import pytest

from sandbox import services
from tests.server import ROOT, environment_for


def sandtable(data, *arguments, **variables):
    command, environment = [sys.executable, "manage.py"], environment_for(data, **variables)
    return subprocess.run(
        [*command, *arguments], cwd=ROOT, env=environment, capture_output=True, text=True
    )


@pytest.mark.parametrize(
    "listed", ["https://example.org", "example.org/", "*.example.org", "fd00::1", "bücher.example"]
)
def test_a_host_that_could_never_match_is_refused(listed):
    with pytest.raises(SystemExit, match="SANDTABLE_HOSTS must"):
        services.host_name(listed)


def test_a_host_loses_only_its_port():
    listed = ["Example.org:8443", ".example.org", "*", "[fd00::1]:8000", "192.168.1.20"]
    names = ["Example.org", ".example.org", "*", "[fd00::1]", "192.168.1.20"]
    assert [services.host_name(host) for host in listed] == names


def test_a_wrong_host_is_logged_in_one_line_that_names_our_setting(client, caplog):
    assert client.get("/healthz", headers={"Host": "elsewhere.example"}).status_code == 400
    [record] = [record for record in caplog.records if record.name.endswith("DisallowedHost")]
    [line] = logging.Formatter().format(record).splitlines()
    assert line.endswith("add 'elsewhere.example' to SANDTABLE_HOSTS.")


def test_one_of_djangos_commands_on_a_new_folder_says_what_it_needs(tmp_path):
    done = sandtable(tmp_path, "changepassword", "ada")
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert str(tmp_path) in done.stderr
    assert "needs `migrate`" in done.stderr


def test_a_backup_of_nothing_and_a_misspelt_switch_are_pointed_out(tmp_path):
    done = sandtable(tmp_path / "typo", "backup", tmp_path / "copy", SANDTABLE_RATE_LIMITS="false")
    assert done.returncode == 0
    assert "holds nothing of yours" in done.stderr
    assert "The limits stay on" in done.stderr
