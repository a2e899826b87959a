"""Small Moodle and Canvas exports, written for these tests."""

import base64
import io
import zipfile
from html import escape

from PIL import Image


def png():
    content = io.BytesIO()
    Image.new("RGB", (2, 2)).save(content, "PNG")
    return content.getvalue()


def moodle_file(folder, *questions):
    path = folder / "bank.xml"
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n{"".join(questions)}</quiz>\n', "utf-8")
    return path


def question(kind, *parts, prompt="Which one?", name="Sample", files=""):
    return (
        f'<question type="{kind}"><name><text>{name}</text></name>\n'
        f'<questiontext format="html"><text>{escape(prompt)}</text>{files}</questiontext>\n'
        f"{''.join(parts)}</question>\n"
    )


def answer(text, percent=0, feedback="", more=""):
    return (
        f'<answer fraction="{percent}"><text>{escape(text)}</text>{more}'
        f"<feedback><text>{escape(feedback)}</text></feedback></answer>\n"
    )


def true_false(prompt="Ridge shrinks weights.", *parts, **options):
    return question("truefalse", answer("true", 100), answer("false"), *parts, prompt=prompt, **options)


def category(path):
    return f'<question type="category"><category><text>$course$/top/{path}</text></category></question>'


def attached(name, content):
    return f'<file name="{name}" path="/" encoding="base64">{base64.b64encode(content).decode()}</file>'


def datasets(**values):
    """Whole numbers from 0 to 9."""
    definitions = [
        f"<dataset_definition><name><text>{name}</text></name><minimum><text>0</text></minimum>"
        "<maximum><text>9</text></maximum><decimals><text>0</text></decimals><dataset_items>"
        + "".join(f"<dataset_item><value>{value}</value></dataset_item>" for value in items)
        + "</dataset_items></dataset_definition>"
        for name, items in values.items()
    ]
    return f"<dataset_definitions>{''.join(definitions)}</dataset_definitions>"


def zip_file(folder, files):
    path = folder / "export.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def qti(content):
    return f'<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">{content}</questestinterop>'


def assessment(*items):
    return qti(f'<assessment ident="g1" title="Week 1"><section>{"".join(items)}</section></assessment>')


def canvas_file(folder, *items, settings="", files=None):
    meta = f'<quiz identifier="g1" xmlns="http://canvas.instructure.com/xsd/cccv1p0">{settings}</quiz>'
    return zip_file(
        folder, {"g1/g1.xml": assessment(*items), "g1/assessment_meta.xml": meta, **(files or {})}
    )


def material(text, kind="plain"):
    return f'<material><mattext texttype="text/{kind}">{escape(text)}</mattext></material>'


def item(kind, responses="", rules="", more="", prompt="Which one?", **facts):
    fields = "".join(
        f"<qtimetadatafield><fieldlabel>{label}</fieldlabel><fieldentry>{entry}</fieldentry></qtimetadatafield>"
        for label, entry in {"question_type": f"{kind}_question", "points_possible": "2.0", **facts}.items()
    )
    return (
        f'<item title="Question"><itemmetadata><qtimetadata>{fields}</qtimetadata></itemmetadata>'
        f"<presentation>{material(prompt, 'html')}{responses}</presentation>"
        f"<resprocessing>{rules}</resprocessing>{more}</item>"
    )


def choices(*texts, ident="response1", left=""):
    """Options with the ids 1, 2 and so on."""
    labels = "".join(
        f'<response_label ident="{n}">{material(text)}</response_label>' for n, text in enumerate(texts, 1)
    )
    return f'<response_lid ident="{ident}">{left}<render_choice>{labels}</render_choice></response_lid>'


def equal(value, ident="response1"):
    return f'<varequal respident="{ident}">{value}</varequal>'


def rule(condition, score=100):
    return f"<respcondition><conditionvar>{condition}</conditionvar><setvar>{score}</setvar></respcondition>"


def comment(ident, text):
    return f'<itemfeedback ident="{ident}"><flow_mat>{material(text)}</flow_mat></itemfeedback>'


def group(pick, *items, bank=""):
    return (
        f'<section title="Variants"><selection_ordering><selection><sourcebank_ref>{bank}</sourcebank_ref>'
        f"<selection_number>{pick}</selection_number><selection_extension><points_per_item>3.0</points_per_item>"
        f"</selection_extension></selection></selection_ordering>{''.join(items)}</section>"
    )
