package org.dawnsmith.core.internal;

import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.dawnsmith.core.Refusal;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.eclipse.core.runtime.RegistryFactory;
import org.eclipse.core.runtime.spi.RegistryContributor;
import org.eclipse.core.runtime.spi.RegistryStrategy;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.xml.sax.SAXException;

/**
 * An extension registry over the {@code plugin.xml} files on a plain class path, so that tests, and
 * commands without plugins, find contributions exactly as the IDE does, without starting OSGi.
 */
public final class ClassPathRegistry {
  /** Stands for a bundle whose manifest only its Maven build writes, when an IDE runs its tests. */
  private static final String UNNAMED = "unnamed.plugin";

  private final Object token = new Object();
  private final IExtensionRegistry registry =
      RegistryFactory.createRegistry(new Strategy(), token, token);

  private static final class Shared {
    static final IExtensionRegistry INSTANCE = new ClassPathRegistry().registry();

    private Shared() {}
  }

  @NonNullByDefault({})
  private static final class Strategy extends RegistryStrategy {
    private final SAXParserFactory parsers = new OneParser();

    Strategy() {
      super(null, null);
    }

    @Override
    public SAXParserFactory getXMLParser() {
      return parsers;
    }
  }

  /** Making a parser takes longer than reading a file, and the registry makes several for each. */
  @NonNullByDefault({})
  private static final class OneParser extends SAXParserFactory {
    private SAXParser parser;

    @Override
    public SAXParser newSAXParser() throws ParserConfigurationException, SAXException {
      if (parser == null) {
        SAXParserFactory factory = newDefaultNSInstance();
        parser = factory.newSAXParser();
        parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
      }
      return parser;
    }

    @Override
    public void setFeature(String name, boolean value) {
      // The registry only turns on what is on already, or forbids the access that is forbidden
      // above.
    }

    @Override
    public boolean getFeature(String name) {
      return false;
    }
  }

  /** Holds only these {@code plugin.xml} texts, by bundle. */
  public ClassPathRegistry(Map<String, String> pluginXmls) {
    pluginXmls.forEach(this::add);
  }

  public ClassPathRegistry() {
    try {
      for (URL xml : Collections.list(getClass().getClassLoader().getResources("plugin.xml"))) {
        Attributes headers = headersBeside(xml);
        String name = headers.getValue("Bundle-SymbolicName");
        String bundle = name == null ? UNNAMED : name.split(";", -1)[0].strip();
        // The platform's own contributions need OSGi.
        if (!bundle.startsWith("org.eclipse.")) {
          add(bundle, read(xml));
          PluginVersions.loaded(
              bundle, Objects.requireNonNullElse(headers.getValue("Bundle-Version"), "0"));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static IExtensionRegistry shared() {
    return Shared.INSTANCE;
  }

  /** Adds the {@code plugin.xml} of one more bundle, whose classes are on the class path. */
  public ClassPathRegistry add(String bundle, String pluginXml) {
    var contributor = new RegistryContributor(bundle, bundle, null, null);
    var xml = new ByteArrayInputStream(pluginXml.getBytes(StandardCharsets.UTF_8));
    if (!registry.addContribution(xml, contributor, false, bundle, null, token)) {
      throw new Refusal(
          "The plugin.xml of " + bundle + " is malformed, or is on the class path twice");
    }
    return this;
  }

  public IExtensionRegistry registry() {
    return registry;
  }

  private static Attributes headersBeside(URL pluginXml) throws IOException {
    String manifest = pluginXml.toString().replaceFirst("plugin\\.xml$", JarFile.MANIFEST_NAME);
    try (InputStream in = URI.create(manifest).toURL().openStream()) {
      return new Manifest(in).getMainAttributes();
    } catch (FileNotFoundException e) {
      return new Attributes();
    }
  }

  private static String read(URL url) throws IOException {
    try (InputStream in = url.openStream()) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
