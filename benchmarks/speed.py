"""Times whole commands, start-up included, beside their peers: python benchmarks/speed.py DATA [--no-peers]

The peers need the `pretrained` and `spacy` extras and en_core_web_sm. Run it on an idle machine.
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from posdep.api import DEFAULT_BEAM
from posdep.evaluation.tables import read_columns
from posdep.policy.sources import default_sources

PEERS = Path(__file__).parent / "peers"
POSDEP = Path(sys.executable).with_name("posdep")


def timed(name: str, *command: object, runs: int = 1) -> float:
    """Print and return the best of `runs` times."""
    seconds, megabytes = [], 0.0
    for _ in range(runs):
        start = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds.append(time.perf_counter() - start)
        megabytes = usage.ru_maxrss / 1024
        if os.waitstatus_to_exitcode(status) not in (0, command[0] == POSDEP):
            sys.exit(f"This failed: {' '.join(map(str, command))}")
    print(f"{name}: {min(seconds):.2f} s, {megabytes:.0f} MB", flush=True)
    return min(seconds)


def write_tenfold_policy(folder: Path) -> None:
    """Nine more copies of each default rule, and nine made-up words for each listed one."""
    for number, source in enumerate(default_sources()):
        content = yaml.load(source.path.read_bytes(), yaml.CBaseLoader)
        if source.language == "en":
            listed = [entry if isinstance(entry, str) else entry["word"] for entry in content["words"]]
            more = {
                "words": [word + letter * 2 for word in listed if word.isalpha() for letter in "bcfjkqvwx"]
            }
            more["words"] += [f"{word} {letter}q" for word in listed if " " in word for letter in "bcfjkqvwx"]
            path = folder / "lexicons" / "en" / source.path.name
        else:
            more = {
                "rules": [
                    rule | {"id": f"{rule['id']}-{n}"} for rule in content.get("rules", ()) for n in range(9)
                ]
            }
            path = folder / f"{number}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(yaml.safe_dump(more, allow_unicode=True, sort_keys=False), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--no-peers", action="store_true")
    arguments = parser.parse_args()
    with TemporaryDirectory() as temporary:
        work, python = Path(temporary), sys.executable
        news = work / "news.txt"
        (lines,) = read_columns(arguments.data / "parallel" / "test" / "wmt20_newsdev.tsv.gz", "en")
        news.write_text("\n".join(lines) + "\n", encoding="utf-8")
        write_tenfold_policy(work / "policy")

        first = timed("first answer", POSDEP, "translate", "The train leaves at six.", runs=5)
        check = timed("check", POSDEP, "check", "--input", news, "--format", "jsonl", runs=2)
        tenfold = timed(
            "tenfold policy",
            POSDEP,
            "check",
            "--input",
            news,
            "--format",
            "jsonl",
            "--policy",
            work / "policy",
        )
        for command in ("neutralize", "parse"):
            timed(command, POSDEP, command, "--input", news)
        translate = timed("translate", POSDEP, "translate", "--input", news)
        print(f"tenfold policy / check: {tenfold / check:.2f}")
        if arguments.no_peers:
            return

        for peer in ("detoxify", "opus_mt"):
            subprocess.run([python, PEERS / f"{peer}.py", work / peer], check=True, capture_output=True)
        torch = timed("import torch", python, "-c", "import torch", runs=5)
        spacy = min(
            timed(f"spaCy, {n} processes", python, PEERS / "spacy_parser.py", news, n) for n in (1, 2)
        )
        detoxify = timed("Detoxify's architecture", python, PEERS / "detoxify.py", work / "detoxify", news)
        opus = timed(
            "OPUS-MT's architecture", python, PEERS / "opus_mt.py", work / "opus_mt", news, DEFAULT_BEAM
        )
        print(f"first answer / import torch: {first / torch:.2f}")
        print(f"spaCy / check: {spacy / check:.1f}\nDetoxify / check: {detoxify / check:.1f}")
        print(f"OPUS-MT / translate: {opus / translate:.1f}")


if __name__ == "__main__":
    main()
