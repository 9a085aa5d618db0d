import pytest

from printed import draw_art


@pytest.fixture
def art(folder):
    draw_art()
