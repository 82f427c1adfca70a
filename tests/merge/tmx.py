"""Turns Tiled's JSON document into TMX and back. An unknown key is an attribute, or an element if it holds a dict."""
import json
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from writer import COMMENTS, Document

TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
KINDS = {tag: kind for kind, tag in TAGS.items()}
LISTS = {"tilesets": "tileset", "tiles": "tile", "objects": "object"}
LIST_OF = {tag: key for key, tag in LISTS.items()}
# What JSON always states and TMX leaves out.
DEFAULTS: Document = {"name": "", "type": "", "rotation": 0, "visible": True, "opacity": 1, "draworder": "topdown",
                      "compressionlevel": -1, "margin": 0, "spacing": 0, "width": 0, "height": 0}
PARTS_OF_OTHERS = ("encoding", "compression", "imagewidth", "imageheight")


def spelled(value: Any) -> str:
    return str(int(value)) if isinstance(value, bool) else str(value)


def cell_text(data: list[int] | str, width: int) -> str:
    if isinstance(data, str):
        return f"\n   {data}\n  "
    return "\n" + ",\n".join(",".join(map(str, data[row:row + width])) for row in range(0, len(data), width)) + "\n"


def data_element(layer: Document) -> Element:
    data = Element("data", encoding=layer.get("encoding", "csv"))
    if layer.get("compression"):
        data.set("compression", layer["compression"])
    if "data" in layer:
        data.text = cell_text(layer["data"], layer["width"])
    for chunk in layer.get("chunks", []):
        area = {key: str(value) for key, value in chunk.items() if key != "data"}
        SubElement(data, "chunk", area).text = cell_text(chunk["data"], chunk["width"])
    return data


def property_element(entry: Document) -> Element:
    kind = {} if entry["type"] == "string" else {"type": entry["type"]}
    value = json.dumps(entry["value"]) if entry["type"] == "bool" else str(entry["value"])
    return Element("property", {"name": entry["name"], **kind, "value": value})


def to_element(tag: str, document: Document) -> Element:
    element = Element(tag)
    element.extend([ElementTree.Comment(f" {text} ") for text in document.get(COMMENTS, [])])
    implied = ("type", "x", "y") if tag == "map" or tag in KINDS else ()
    for key, value in document.items():
        if key in (COMMENTS, *PARTS_OF_OTHERS, *implied) or (key in DEFAULTS and DEFAULTS[key] == value):
            continue
        if key == "properties":
            SubElement(element, key).extend([property_element(entry) for entry in value])
        elif key == "animation":
            SubElement(element, key).extend([to_element("frame", frame) for frame in value])
        elif key == "layers":
            element.extend([to_element(TAGS[layer["type"]], layer) for layer in value])
        elif key in LISTS:
            element.extend([to_element(LISTS[key], item) for item in value])
        elif key in ("data", "chunks"):
            element.append(data_element(document))
        elif key == "image":
            size = {side: str(document[key + side]) for side in ("width", "height") if key + side in document}
            SubElement(element, key, {"source": value, **size})
        elif key in ("ellipse", "point"):
            SubElement(element, key)
        elif isinstance(value, dict):
            element.append(to_element(key, value))
        else:
            element.set(key, spelled(value))
    return element


def to_tmx(tag: str, document: Document) -> str:
    root = to_element(tag, document)
    ElementTree.indent(root, " ")
    text = ElementTree.tostring(root, encoding="unicode").replace(" />", "/>")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'


def number_or_text(text: str) -> Any:
    try:
        return int(text) if text.lstrip("-").isdigit() else float(text)
    except ValueError:
        return text


def cell_data(element: Element, encoding: str | None) -> list[int] | str:
    text = (element.text or "").strip()
    return text if encoding == "base64" else [int(gid) for gid in text.split(",") if text]


def property_entry(element: Element) -> Document:
    kind, text = element.get("type", "string"), element.get("value", element.text or "")
    value = json.loads(text) if kind in ("int", "float", "bool", "object") else text
    return {"name": element.get("name"), "type": kind, "value": value}


def from_element(element: Element) -> Document:
    document: Document = {key: number_or_text(text) for key, text in element.items()}
    for child in element:
        tag: Any = child.tag
        if tag is ElementTree.Comment:
            document.setdefault(COMMENTS, []).append((child.text or "").strip())
        elif tag in KINDS:
            document.setdefault("layers", []).append(from_element(child) | {"type": KINDS[tag]})
        elif tag in LIST_OF:
            document.setdefault(LIST_OF[tag], []).append(from_element(child))
        elif tag in document:
            raise ValueError(f"<{element.tag}> has <{tag}> twice")
        elif tag == "properties":
            document[tag] = [property_entry(entry) for entry in child.findall("property")]
        elif tag == "animation":
            document[tag] = [from_element(frame) for frame in child.findall("frame")]
        elif tag == "data":
            encoding = child.get("encoding")
            document |= {**child.attrib, "data": cell_data(child, encoding), "chunks": [
                from_element(chunk) | {"data": cell_data(chunk, encoding)} for chunk in child.findall("chunk")]}
        elif tag == "image":
            document |= {tag + key.replace("source", ""): value for key, value in from_element(child).items()}
        else:
            document[tag] = tag in ("ellipse", "point") or from_element(child)
    return document


def from_tmx(text: str) -> Document:
    parser = ElementTree.XMLParser(target=ElementTree.TreeBuilder(insert_comments=True))
    return from_element(ElementTree.fromstring(text, parser))
