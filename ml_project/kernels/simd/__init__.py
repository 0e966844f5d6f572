"""Vectors of floats, their operations, and tiles of matrix products, written as LLVM intrinsics."""
