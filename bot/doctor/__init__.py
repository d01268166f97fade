"""The checks behind `relbot doctor`."""
