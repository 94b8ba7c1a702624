"""schemathesis against the served API. SCHEMA_EXAMPLES asks for a longer run."""

import os
import subprocess
import sys

# Not positive_data_acceptance: a schema cannot say which strings are boards.
CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
    "negative_data_rejection",
]


def test_the_api_keeps_to_its_schema(served, tmp_path):
    examples = os.environ.get("SCHEMA_EXAMPLES", "12")
    options = f"--seed 1 --max-examples {examples} --phases examples,fuzzing --no-color"
    command = [sys.executable, "-m", "schemathesis.cli", "run", *options.split()]
    command += ["--checks", ",".join(CHECKS), "--request-timeout", "60"]
    command += ["--suppress-health-check", "all", f"{served.address}api/v1/openapi.json"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "Tested: 14" in result.stdout
