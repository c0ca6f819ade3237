package org.dawnsmith.missions.internal.testing;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes a report in the XML of JUnit, which CI services show. Each file is a suite. */
public final class JunitXml {
  /** XML has no way to write these, not even as references. */
  private static final Pattern NOT_IN_XML =
      Pattern.compile("[^\\t\\n\\r\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

  private final TestReport report;
  private final XMLStreamWriter xml;

  private JunitXml(TestReport report, XMLStreamWriter xml) {
    this.report = report;
    this.xml = xml;
  }

  /** Leaves the stream open. */
  public static void write(TestReport report, OutputStream out) throws IOException {
    try {
      XMLStreamWriter xml =
          XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
      new JunitXml(report, xml).document();
      xml.flush();
    } catch (XMLStreamException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private void document() throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    open("testsuites");
    totals("Mission tests", report.results());
    Map<Path, List<TestResult>> suites =
        report.results().stream()
            .collect(
                Collectors.groupingBy(TestResult::file, LinkedHashMap::new, Collectors.toList()));
    for (Map.Entry<Path, List<TestResult>> suite : suites.entrySet()) {
      String path = TestReport.pathOf(suite.getKey(), report.project());
      open("testsuite");
      totals(path, suite.getValue());
      for (TestResult result : suite.getValue()) {
        testCase(path, result);
      }
      xml.writeEndElement();
    }
    xml.writeEndElement();
    xml.writeCharacters("\n");
  }

  private void totals(String name, List<TestResult> results) throws XMLStreamException {
    attribute("name", name);
    attribute("tests", results.size());
    attribute("failures", results.stream().filter(result -> !result.passed()).count());
    attribute("errors", 0);
    time(results);
  }

  private void testCase(String path, TestResult result) throws XMLStreamException {
    open("testcase");
    attribute("name", result.name());
    attribute("classname", path);
    attribute("file", path);
    attribute("line", result.line());
    time(List.of(result));
    if (result.failure().orElse(null) instanceof TestResult.Failure failure) {
      open("failure");
      attribute("message", failure.place().from(report.project()) + ": " + failure.message());
      closeWith(report.explain(failure, Integer.MAX_VALUE));
    }
    if (!result.output().isEmpty()) {
      open("system-out");
      closeWith(result.output());
    }
    xml.writeEndElement();
  }

  private void time(List<TestResult> results) throws XMLStreamException {
    long millis = results.stream().mapToLong(result -> result.time().toMillis()).sum();
    attribute("time", String.format(Locale.ROOT, "%.3f", millis / 1000.0));
  }

  private void open(String element) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
  }

  private void attribute(String name, Object value) throws XMLStreamException {
    xml.writeAttribute(name, legal(value.toString()));
  }

  private void closeWith(List<String> lines) throws XMLStreamException {
    xml.writeCharacters(legal(String.join("\n", lines)));
    xml.writeEndElement();
  }

  private static String legal(String text) {
    return NOT_IN_XML.matcher(text).replaceAll("?");
  }
}
