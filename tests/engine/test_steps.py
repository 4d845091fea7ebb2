import pytest
from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from kingdoms.engine import Stack, State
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


def test_a_state_can_be_given_its_stack_and_need_not_name_the_kind_of_step():
    class Plain(State):
        steps: Stack

    given = Plain(players={}, steps=Stack([Calling(calls={"s1": "heads"})]))

    assert Plain.loaded(to_jsonable_python(given)).steps.top.calls == {"s1": "heads"}
