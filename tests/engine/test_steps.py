import pytest
from pydantic import TypeAdapter

from kingdoms.engine import Stack
from tests.conformance.toy import Calling, Over, PenniesStep


def test_steps_play_in_the_order_pushed_and_then_return_to_what_they_interrupted():
    stack, first, second, interruption = Stack[PenniesStep](), Calling(), Over(), Calling()
    stack.push(first, second)
    stack.push(interruption)

    assert stack.find(Calling) is interruption
    assert stack.get(Over) is second
    assert [stack.pop() for _ in range(3)] == [interruption, first, second]
    with pytest.raises(LookupError):
        stack.get(Over)


def test_an_occasion_is_never_used_twice_even_across_saving():
    stack = Stack[PenniesStep]()
    stack.push(Calling())
    gone = stack.pop()
    saving = TypeAdapter(Stack[PenniesStep])
    loaded = saving.validate_json(saving.dump_json(stack))
    loaded.push(Calling())

    assert loaded.top.occasion != gone.occasion
