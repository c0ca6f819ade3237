package org.dawnsmith.dropins.internal;

import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * The addresses of files in plugins that run without Equinox. As there, an address still opens
 * after it has been turned into text, which Java's XML parsers and many libraries do.
 */
@NonNullByDefault({})
final class PluginUrls extends URLStreamHandler {
  private static final String PROTOCOL = "pluginresource";

  /** The port of an address is an index into these. */
  private static final List<Map<String, byte[]>> PLACES = new ArrayList<>();

  private PluginUrls() {}

  /** Java allows this once, so Equinox must not start afterwards. */
  static void register() {
    URL.setURLStreamHandlerFactory(name -> name.equals(PROTOCOL) ? new PluginUrls() : null);
  }

  static synchronized URL of(Map<String, byte[]> place, String file) throws MalformedURLException {
    if (!PLACES.contains(place)) {
      PLACES.add(place);
    }
    try {
      return new URI(PROTOCOL, ":" + PLACES.indexOf(place), "/" + file, null, null).toURL();
    } catch (URISyntaxException e) {
      throw new MalformedURLException(e.getMessage());
    }
  }

  private static synchronized byte[] read(URL address) throws FileNotFoundException {
    String file = URI.create(address.getPath().replace(" ", "%20")).getPath().substring(1);
    if (PLACES.get(address.getPort()).get(file) instanceof byte[] bytes) {
      return bytes;
    }
    throw new FileNotFoundException(file);
  }

  @Override
  protected URLConnection openConnection(URL address) throws IOException {
    byte[] bytes = read(address);
    return new URLConnection(address) {
      @Override
      public void connect() {
        connected = true;
      }

      @Override
      public long getContentLengthLong() {
        return bytes.length;
      }

      @Override
      public InputStream getInputStream() {
        return new ByteArrayInputStream(bytes);
      }
    };
  }
}
