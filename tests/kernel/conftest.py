import pytest

from mazecore import kernel


@pytest.fixture(autouse=True, scope="session")
def _needs_the_kernel():
    if kernel.compiled is None:
        pytest.skip("the C kernel isn't built, or is turned off")
