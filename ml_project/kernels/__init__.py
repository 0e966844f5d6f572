"""Numba kernels. Each releases the GIL and gives the same bits on any number of threads."""

from numba import njit

from ml_project.kernels import cache

cache.install()

kernel = njit(nogil=True, cache=True, error_model="numpy")
inline = njit(inline="always", error_model="numpy")
# Lets the compiler vectorise sums and maxima, in an order that is fixed for one CPU.
loose_kernel = njit(nogil=True, cache=True, error_model="numpy", fastmath={"reassoc", "nnan", "nsz", "contract"})
