"""Deduction games for phones and laptops."""
