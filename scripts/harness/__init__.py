"""Drives the product from outside, for the tests, the benchmarks and the screenshots."""
