"""The readers' rules against what NumPy, onnx and Paddle themselves write, read and refuse."""

import warnings

import numpy as np
import onnx
import paddle
import pytest
from cli.model_files import npy, saved
from harness import ask, run
from paddle import nn
from paddle.static import InputSpec

DESCRS = [
    *[
        "|O",
        "|O4",
        "|O8",
        "|O2",
        "object",
        "T",
        "<U2",
        ">U2",
        "<U0",
        "U",
        "|S5",
        "|S0",
        "c",
        "|V8",
        "|V3",
        "|V0",
        "<M8",
        "<M8[ns]",
        ">m8[25s]",
        "<M4",
    ],
    *[
        "M8[s/2]",
        "M8[1/2s]",
        "<M8[eon]",
        "M8[]",
        "<M",
        "datetime64[us]",
        "datetime64x",
        "<f16",
        "<c32",
        "<f3",
        "S1x",
        "U-1",
    ],
    f"<U{2**29}",
    [],
    [("a", "<i2", (2, 3)), ("", "|V1"), (("title", "b"), [("c", "<U1", 2)])],
    [("it's, (odd]", ">f8"), ("b", "<M8[D]", ())],
    [("a", "<i4"), ("b", [("c", "|O")])],
    [("a", "<f3")],
    [("a", "<i4", (-1,))],
    ["<i4"],
]


@pytest.mark.parametrize("descr", DESCRS, ids=str)
def test_descr_and_size(tmp_path, descr):
    path = saved(tmp_path / "w.npy", npy(descr, [0], b""))
    try:
        dtype = np.load(path).dtype
    except (ValueError, TypeError) as refusal:
        kind = "pickle" if "allow_pickle" in str(refusal) else "label"
        assert [f["kind"] for f in ask("inspect", path, exits=(1,))["findings"]] == [kind]
        return
    content = npy(descr, [3], bytes(3 * dtype.itemsize))
    report = ask("inspect", saved(path, content), exits=(0,))
    assert report["tensors"][0]["bytes"] == 3 * dtype.itemsize
    assert "trailing" not in [finding["kind"] for finding in report["findings"]]
    assert run("inspect", saved(path, content[:-1])).returncode == 2


def test_names_that_savez_writes(tmp_path):
    names = ["é", *(f"a{chr(code)}b" for code in range(1, 128))]
    np.savez(tmp_path / "m.npz", **dict.fromkeys(names, 0))
    with np.load(tmp_path / "m.npz") as arrays:
        assert [t["name"] for t in ask("inspect", tmp_path / "m.npz")["tensors"]] == arrays.files


@pytest.mark.parametrize("shape", [(), (0,), (2, 3)])
def test_save_tensor(tmp_path, shape):
    array = np.full(shape, 1.5, np.float16)
    onnx.save_tensor(onnx.numpy_helper.from_array(array, "w"), tmp_path / "w.pb")
    np.save(tmp_path / "w.npy", array)
    assert ask("diff", tmp_path / "w.pb", tmp_path / "w.npy")["equal"]


class EveryLayerWithState(nn.Layer):
    def __init__(self):
        super().__init__()
        images = [
            [
                getattr(nn, f"Conv{n}D")(4, 4, 1),
                getattr(nn, f"Conv{n}DTranspose")(4, 4, 1),
                getattr(nn, f"BatchNorm{n}D")(4),
                getattr(nn, f"InstanceNorm{n}D")(4),
            ]
            for n in (1, 2, 3)
        ]
        self.images = nn.LayerList(nn.Sequential(*layers) for layers in images)
        self.plain = nn.Sequential(
            nn.Linear(4, 4),
            nn.utils.weight_norm(nn.Linear(4, 4)),
            nn.PReLU(),
            nn.LayerNorm(4),
            nn.GroupNorm(2, 4),
            nn.BatchNorm(4),
            nn.SpectralNorm([4, 4, 4]),
            nn.MultiHeadAttention(4, 2),
        )
        recurrent = [nn.SimpleRNN(4, 4), nn.GRU(4, 4), nn.LSTM(4, 4, 2, "bidirect")]
        recurrent += [nn.RNN(nn.SimpleRNNCell(4, 4)), nn.BiRNN(nn.GRUCell(4, 4), nn.GRUCell(4, 4))]
        self.recurrent = nn.LayerList(recurrent)
        self.transformer = nn.Transformer(4, 2, 1, 1, 8)
        self.embedding, self.bilinear = nn.Embedding(4, 4), nn.Bilinear(4, 4, 4)
        self.loss = nn.HSigmoidLoss(4, 4)
        self.register_buffer("saved", paddle.rand([4]))
        self.register_buffer("unsaved", paddle.rand([4]), persistable=False)

    def forward(self, x, ids):
        rows = self.embedding(ids) + self.saved + self.unsaved
        return [
            *(self.images[n](x.reshape([4, 4, 4] + [1] * n)) for n in range(3)),
            *(layer(x)[0] for layer in self.recurrent),
            self.plain(x),
            self.transformer(x, x),
            self.bilinear(rows, rows),
            self.loss(rows, ids),
        ]


def test_every_paddle_layer_with_state(tmp_path):
    net = EveryLayerWithState()
    net.eval()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        inputs = [InputSpec([4, 4, 4]), InputSpec([4], "int64")]
        paddle.jit.save(net, str(tmp_path / "m"), input_spec=inputs)
    assert ask("inspect", tmp_path / "m.pdiparams", exits=(0,))["findings"] == []
    ask("convert", tmp_path / "m.pdiparams", tmp_path / "m.npz", exits=(0,))
    state = {value.name: value for value in [*net.parameters(), *net.buffers()]}
    with np.load(tmp_path / "m.npz") as arrays:
        assert len(arrays.files) > 100
        for name, array in arrays.items():
            np.testing.assert_array_equal(array, state[name].numpy(), name, strict=True)
