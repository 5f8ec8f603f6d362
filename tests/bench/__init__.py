"""The benchmark that scripts/bench runs. It holds no tests."""
