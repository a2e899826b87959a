"""The detectors, in the order in which they are asked. The first that finds something is heard.

A detector is a function from an `Examination` to a `Finding`, or to None. To add one, write it in the module that
fits, and put it in `DETECTORS` above every detector that would say something less useful about the same code.
"""

from __future__ import annotations

from grader.feedback.detectors import (
    conventions,
    errors,
    frames,
    likeness,
    measuring,
    patterns,
    returning,
    shapes,
    sizes,
    two_faults,
)
from grader.feedback.detectors.base import Detector

DETECTORS: tuple[Detector, ...] = (
    errors.removed_name,
    errors.caret_for_power,
    errors.frame_habit,
    returning.no_return,
    returning.argument_left_alone,
    sizes.global_size,
    errors.skipped_line,
    # Code that runs and gives the right shape may fit a convention by accident, so it is measured first.
    measuring.simple_relation_of_clean_run,
    returning.inconsistent,  # Before any odd call, which code with a memory would keep.
    conventions.other_convention,
    conventions.scalars_only,
    sizes.written_size,
    sizes.two_parameters,
    two_faults.behind_a_convention,
    errors.array_as_number,
    errors.hidden_method,
    errors.wrong_signature,
    errors.any_exception,
    frames.wrong_columns,
    frames.lost_index,
    frames.detached_gradient,
    frames.wrong_dtype,
    returning.reversed_members,
    returning.always_the_same,
    returning.always_the_opposite,
    measuring.other_part,
    shapes.wrong_shape,
    measuring.not_finite,
    measuring.all_entries_alike,
    measuring.simple_relation,
    measuring.other_result,
    likeness.common_slip,
    measuring.two_at_once,
    patterns.rescaled,
    patterns.misplaced,
    patterns.whole_numbers,
    patterns.partly_unchanged,
    patterns.partly_right,
    patterns.partly_filled,
    likeness.mistake_in_one_value,
    likeness.lacking_trait,
    patterns.out_of_range,
    patterns.nearly_right,
    returning.one_wrong_member,
    returning.wrong_form,
)

LAST_RESORTS: tuple[Detector, ...] = (
    frames.wrong_columns,
    frames.lost_index,
    frames.detached_gradient,
    frames.wrong_dtype,
    returning.tuple_for_list,
)
"""For a part that has failed although all its values are right: differences that a strict check may mind."""
