"""The Python package on the dtypes and arrays of JAX, TensorFlow and MLX."""

import dtypemap as dm
import jax
import jax.numpy as jnp
import mlx.core as mx
import numpy as np
import pytest
import tensorflow as tf

jax.config.update("jax_enable_x64", True)

VALUES = np.array([[1, 0, 1], [1, 1, 0]])
NARROW = ["bfloat16", "float8_e4m3fn", "float8_e4m3fnuz", "float8_e5m2", "int4", "uint4"]
PLAIN = ["bool", "int8", "uint16", "int64", "float16", "float32", "float64", "complex64"]


def assert_taken(array, dtype, name, values=VALUES):
    assert dm.identify(dtype).type == name
    taken = dm.asarray(array, "ml_dtypes")
    assert (taken.dtype.name, taken.tolist()) == (name, values.tolist())


@pytest.mark.parametrize("name", [*PLAIN, *NARROW, "float4_e2m1fn"])
def test_jax(name):
    scalar = getattr(jnp, name)
    assert_taken(jnp.asarray(VALUES.astype(name)), scalar, name)
    assert_taken(jnp.asarray(VALUES.astype(name)).T, jnp.dtype(scalar), name, VALUES.T)


@pytest.mark.parametrize("name", [*PLAIN, *NARROW])
def test_tensorflow(name):
    tensor = tf.constant(VALUES.astype(name))
    assert_taken(tensor, tensor.dtype, name)
    assert dm.map(np.dtype(name), "tensorflow").to.dtype == tensor.dtype


@pytest.mark.parametrize("name", [*PLAIN, "bfloat16"])
def test_mlx(name):
    dtype = getattr(mx, name.replace("bool", "bool_"))
    array = mx.array(VALUES).astype(dtype)
    assert_taken(array, dtype, name)
    assert_taken(array.T, dtype, name, VALUES.T)
    assert dm.map(name, "mlx").to.dtype == dtype


def test_a_later_assignment_does_not_pull_the_memory_away():
    variable, array = tf.Variable(np.ones(50000, np.float32)), mx.ones(50000)
    taken = [dm.asarray(source, "numpy") for source in (variable, array)]
    variable.assign(np.zeros(50000, np.float32))
    array[:] = 0
    mx.eval(array, [mx.full(50000, 2.0) for _ in range(4)])
    assert [values.sum() for values in taken] == [50000, 50000]


def test_a_cast_is_numpys_and_dlpack_leads_back():
    cast = dm.cast(jnp.array([0.3, 2.0], jnp.float32), jnp.bfloat16)
    assert isinstance(cast, np.ndarray) and cast.tolist() == [0.30078125, 2]
    back = jnp.from_dlpack(dm.asarray(cast, "dlpack"))
    assert (back.dtype, back.tolist()) == (jnp.bfloat16, [0.30078125, 2])


@pytest.mark.parametrize("dtype", [tf.string, tf.qint8])
def test_tensorflows_other_types_are_refused(dtype):
    with pytest.raises(dm.Refused):
        dm.asarray(tf.zeros(2, dtype), "numpy")


def test_a_random_key_is_refused():
    with pytest.raises(TypeError):
        dm.asarray(jax.random.key(0), "numpy")
