package org.dawnsmith.dropins.internal;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads a plugin.xml or a schema. */
final class Xml {
  private Xml() {}

  static Element parse(InputStream xml) throws IOException, SAXException {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory.setNamespaceAware(true); // As the extension registry is.
      DocumentBuilder parser = factory.newDocumentBuilder();
      parser.setErrorHandler(new DefaultHandler()); // Throws, and prints nothing.
      return parser.parse(xml).getDocumentElement();
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  static List<Element> children(Element parent) {
    return elements(parent.getChildNodes());
  }

  static List<Element> descendants(Element parent, String name) {
    return elements(parent.getElementsByTagName(name));
  }

  static List<String> attributeNames(Element element) {
    return IntStream.range(0, element.getAttributes().getLength())
        .mapToObj(index -> element.getAttributes().item(index).getNodeName())
        .toList();
  }

  private static List<Element> elements(NodeList nodes) {
    return IntStream.range(0, nodes.getLength())
        .mapToObj(nodes::item)
        .filter(Element.class::isInstance)
        .map(Element.class::cast)
        .toList();
  }
}
