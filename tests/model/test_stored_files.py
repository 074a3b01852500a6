"""Files of every released format keep opening. tests/stored/README.md says how they were made."""

import numpy as np
import pandas as pd
import pytest
from program import DATA, ROOT, read_table

STORED = ROOT / "tests" / "stored"


@pytest.mark.parametrize(
    "model", sorted(STORED.glob("*/*.model")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_a_stored_model_predicts_as_it_did(seqkern, model):
    expected = read_table(model.with_suffix(".tsv"))
    found = seqkern.table("predict", model, STORED / "items.csv", "--scores")
    pd.testing.assert_frame_equal(found[expected.columns], expected, atol=1e-6)


@pytest.mark.parametrize(
    "folder", sorted({path.parent for path in STORED.glob("*/*.shard")}), ids=lambda path: path.name
)
def test_stored_parts_merge(seqkern, folder):
    seqkern("merge", *folder.glob("*.shard"), "-o", "merged.npy")
    np.testing.assert_array_equal(
        np.load("merged.npy"), seqkern.matrix(DATA / "toy" / "pair.fasta", "--no-cache")
    )
