"""What a release wrote opens whole."""

from pathlib import Path

import roledrift

ENTRY = Path(__file__).with_name("entry-format-1")


def test_an_entry_of_format_1_gives_the_figures_that_it_was_published_with(tmp_path):
    run = roledrift.Run(ENTRY)
    assert len(run.turns) == 540
    assert run.results.conditions["hold"].round(1).tolist() == [16.7, 10.6, 10.0]
    roledrift.publish(ENTRY, to=tmp_path)
    assert roledrift.verify(tmp_path) == []
