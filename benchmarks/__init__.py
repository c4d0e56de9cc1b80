"""Speed and memory against their targets. Run `python -m benchmarks [NAME...]` on an idle machine."""
