"""The play view: checks, counters and the ledger."""
