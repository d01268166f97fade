import warnings

import pytest


@pytest.mark.parametrize("module", ["knowledge.store.database", "bot"])
def test_a_deprecation_in_our_own_code_fails_the_tests(module):
    with pytest.raises(DeprecationWarning):
        warnings.warn_explicit("going away", DeprecationWarning, "file.py", 1, module=module)
