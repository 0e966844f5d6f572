"""Numba kernels. Each releases the GIL and gives the same bits on any number of threads."""

from numba import njit

from ml_project.kernels import cache

# A read-only container compiles the kernels at each start.
_CACHED = cache.install()

kernel = njit(nogil=True, cache=_CACHED, error_model="numpy")
inline = njit(inline="always", error_model="numpy")
# Lets the compiler vectorise sums and maxima, in an order that is fixed for one CPU.
loose_kernel = njit(nogil=True, cache=_CACHED, error_model="numpy", fastmath={"reassoc", "nnan", "nsz", "contract"})
