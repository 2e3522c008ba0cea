"""A value that holds one unsigned number for each of 64 guesses, and the few things that the search does with it.

Loops over arrays leave it to the compiler to find vectors, and it spills them to memory between one loop and the
next. These stay in registers. They are plain LLVM, which picks the instructions for the processor in hand.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.extending import models, register_model

LANES = 64

Typed = tuple[Any, Callable[..., Any]]
"""What numba asks of an intrinsic: its signature, and a function that writes its code."""

intrinsic: Callable[[Callable[..., Typed]], Callable[..., Any]] = extending.intrinsic

_INDEX = ir.IntType(32)


class Lanes(types.Type):  # type: ignore[misc]
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(f"Lanes({dtype})")


@register_model(Lanes)
class _Model(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: Lanes) -> None:
        super().__init__(manager, lanes, ir.VectorType(ir.IntType(lanes.dtype.bitwidth), LANES))


def _address(context: Any, builder: Any, array_type: Any, array: Any, row: Any, block: Any) -> Any:
    view = context.make_array(array_type)(context, builder, array)
    row, block = (builder.zext(index, cgutils.intp_t) for index in (row, block))
    start = builder.gep(view.data, [builder.mul(row, builder.extract_value(view.shape, 1))])
    vector = context.get_value_type(Lanes(array_type.dtype))
    return builder.gep(builder.bitcast(start, vector.as_pointer()), [block])


def _spread(builder: Any, vector: Any, number: Any) -> Any:
    fit = builder.trunc if number.type.width > vector.element.width else builder.zext
    first = builder.insert_element(vector(None), fit(number, vector.element), _INDEX(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_INDEX, LANES)(None))


def _call(builder: Any, name: str, result: Any, arguments: Any) -> Any:
    signature = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), arguments)


@intrinsic
def load(_: Any, array: Any, row: Any, block: Any) -> Typed:
    """`array[row, 64 * block : 64 * block + 64]`"""

    def write(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, array, *values), align=1)

    return Lanes(array.dtype)(array, row, block), write


@intrinsic
def store(_: Any, array: Any, row: Any, block: Any, lanes: Any) -> Typed:
    def write(context: Any, builder: Any, _: Any, values: Any) -> None:
        builder.store(values[3], _address(context, builder, array, *values[:3]), align=1)

    return types.void(array, row, block, Lanes(array.dtype)), write


@intrinsic
def filled(_: Any, array: Any, number: Any) -> Typed:
    """`number` in every lane, in the type of the array's items."""

    def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _spread(builder, context.get_value_type(signature.return_type), values[1])

    return Lanes(array.dtype)(array, number), write


@intrinsic
def look_up(_: Any, array: Any, indices: Any) -> Typed:
    """`array[index]` for the index in each lane."""

    def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        data = context.make_array(array)(context, builder, values[0]).data
        vector, offsets = context.get_value_type(signature.return_type), ir.VectorType(cgutils.intp_t, LANES)
        size = _spread(builder, offsets, _INDEX(array.dtype.bitwidth // 8))
        start = _spread(builder, offsets, builder.ptrtoint(data, cgutils.intp_t))
        addresses = builder.add(start, builder.mul(builder.zext(values[1], offsets), size))
        each = builder.inttoptr(addresses, ir.VectorType(data.type, LANES))
        arguments = [each, _INDEX(1), ir.VectorType(ir.IntType(1), LANES)([1] * LANES), vector(None)]
        return _call(builder, f"llvm.masked.gather.v{LANES}i{vector.element.width}.v{LANES}p0", vector, arguments)

    return Lanes(array.dtype)(array, indices), write


@intrinsic
def byte(_: Any, lanes: Any, index: Any) -> Typed:
    """One byte of each lane, counted from the least significant."""

    def write(_: Any, builder: Any, __: Any, values: Any) -> Any:
        vector = values[0].type
        shift = _spread(builder, vector, builder.mul(values[1], values[1].type(8)))
        return builder.and_(builder.lshr(values[0], shift), _spread(builder, vector, _INDEX(255)))

    return lanes(lanes, types.int64), write


@intrinsic
def plus(_: Any, left: Any, right: Any) -> Typed:
    return left(left, left), lambda _, builder, __, values: builder.add(*values)


@intrinsic
def difference(_: Any, left: Any, right: Any) -> Typed:
    """Zero in the lanes where the two are equal, and only there."""
    return left(left, left), lambda _, builder, __, values: builder.xor(*values)


@intrinsic
def either(_: Any, left: Any, right: Any) -> Typed:
    """Zero in the lanes where both are."""
    return left(left, left), lambda _, builder, __, values: builder.or_(*values)


@intrinsic
def lesser(_: Any, left: Any, right: Any) -> Typed:
    def write(_: Any, builder: Any, __: Any, values: Any) -> Any:
        return builder.select(builder.icmp_unsigned("<", *values), *values)

    return left(left, left), write


@intrinsic
def where_zero(_: Any, test: Any, chosen: Any, otherwise: Any) -> Typed:
    def write(_: Any, builder: Any, __: Any, values: Any) -> Any:
        return builder.select(builder.icmp_unsigned("==", values[0], values[0].type(None)), *values[1:])

    return chosen(test, chosen, chosen), write


@intrinsic
def add_where_zero(_: Any, totals: Any, test: Any, number: Any) -> Typed:
    def write(_: Any, builder: Any, __: Any, values: Any) -> Any:
        before, tested, addend = values
        after = builder.add(before, _spread(builder, before.type, addend))
        return builder.select(builder.icmp_unsigned("==", tested, tested.type(None)), after, before)

    return totals(totals, test, number), write


@intrinsic
def keep(_: Any, lanes: Any, bits: Any, number: Any) -> Typed:
    """The lanes whose bit is set, and `number` in the others."""

    def write(_: Any, builder: Any, __: Any, values: Any) -> Any:
        chosen = builder.bitcast(values[1], ir.VectorType(ir.IntType(1), LANES))
        return builder.select(chosen, values[0], _spread(builder, values[0].type, values[2]))

    return lanes(lanes, types.int64, number), write


@intrinsic
def below(_: Any, lanes: Any, number: Any) -> Typed:
    """A bit for each lane that is less than `number`."""

    def write(_: Any, builder: Any, __: Any, values: Any) -> Any:
        less = builder.icmp_unsigned("<", values[0], _spread(builder, values[0].type, values[1]))
        return builder.bitcast(less, ir.IntType(LANES))

    return types.int64(lanes, number), write


def _reduction(name: str) -> Callable[..., Any]:
    def write(_: Any, builder: Any, __: Any, values: Any) -> Any:
        item = values[0].type.element
        found = _call(builder, f"llvm.vector.reduce.{name}.v{LANES}i{item.width}", item, values)
        return builder.zext(found, ir.IntType(64))

    return write


@intrinsic
def least(_: Any, lanes: Any) -> Typed:
    return types.int64(lanes), _reduction("umin")


@intrinsic
def total(_: Any, lanes: Any) -> Typed:
    return types.int64(lanes), _reduction("add")


@intrinsic
def first_bit(_: Any, bits: Any) -> Typed:
    return types.int64(types.int64), lambda _, builder, __, values: builder.cttz(values[0], cgutils.true_bit)


@intrinsic
def bit_count(_: Any, bits: Any) -> Typed:
    return types.int64(types.int64), lambda _, builder, __, values: builder.ctpop(values[0])


@intrinsic
def prefetch(_: Any, array: Any, row: Any, block: Any) -> Typed:
    """Start to bring what `load` would read into the cache. Past the end of the array it does no harm."""

    def write(context: Any, builder: Any, _: Any, values: Any) -> None:
        address = builder.bitcast(_address(context, builder, array, *values), cgutils.voidptr_t)
        _call(builder, "llvm.prefetch.p0", ir.VoidType(), [address, _INDEX(0), _INDEX(2), _INDEX(1)])

    return types.void(array, row, block), write


@intrinsic
def shared(_: Any, array: Any, index: Any) -> Typed:
    """`array[index]`, read afresh each time, because another thread may write it."""

    def write(context: Any, builder: Any, _: Any, values: Any) -> Any:
        data = context.make_array(array)(context, builder, values[0]).data
        return builder.load_atomic(builder.gep(data, [values[1]]), "monotonic", array.dtype.bitwidth // 8)

    return array.dtype(array, types.intp), write
