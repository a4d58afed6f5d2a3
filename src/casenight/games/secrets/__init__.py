"""Dirty Little Secrets: crooked detectives expose each other's cards and hide their own."""
