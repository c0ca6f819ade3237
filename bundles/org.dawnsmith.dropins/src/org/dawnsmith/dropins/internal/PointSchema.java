package org.dawnsmith.dropins.internal;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.w3c.dom.Element;
import org.xml.sax.SAXException;

/**
 * What an extension point's schema allows.
 *
 * @param elements by name, with "extension" as the root
 */
record PointSchema(Map<String, Shape> elements) {
  record Shape(List<String> children, Map<String, Attribute> attributes) {}

  /**
   * @param values all that it may be; empty for any
   * @param type what the class that it names must implement, if it names one
   */
  record Attribute(boolean isRequired, List<String> values, Optional<String> type) {}

  static PointSchema read(URL file) {
    try (InputStream in = file.openStream()) {
      var elements = new TreeMap<String, Shape>();
      for (Element element : Xml.children(Xml.parse(in))) {
        if (element.getTagName().equals("element")) {
          elements.put(element.getAttribute("name"), shapeOf(element));
        }
      }
      return new PointSchema(elements);
    } catch (IOException | SAXException e) {
      throw new IllegalStateException(file + " cannot be read", e);
    }
  }

  private static Shape shapeOf(Element element) {
    var attributes = new TreeMap<String, Attribute>();
    for (Element attribute : Xml.descendants(element, "attribute")) {
      var values = new ArrayList<>(valuesOf(attribute, "enumeration", "value"));
      if (attribute.getAttribute("type").equals("boolean")) {
        values.addAll(List.of("true", "false"));
      }
      Optional<String> type =
          valuesOf(attribute, "meta.attribute", "basedOn").stream()
              .filter(basedOn -> basedOn.contains(":"))
              .map(basedOn -> basedOn.replace(":", ""))
              .findFirst();
      attributes.put(
          attribute.getAttribute("name"),
          new Attribute(attribute.getAttribute("use").equals("required"), values, type));
    }
    return new Shape(valuesOf(element, "element", "ref"), attributes);
  }

  private static List<String> valuesOf(Element parent, String name, String attribute) {
    return Xml.descendants(parent, name).stream()
        .map(found -> found.getAttribute(attribute))
        .toList();
  }
}
