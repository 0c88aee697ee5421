"""The code that Numba compiles. Importing any module here but `state` loads Numba."""
