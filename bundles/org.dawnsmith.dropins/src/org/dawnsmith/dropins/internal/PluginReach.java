package org.dawnsmith.dropins.internal;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.w3c.dom.Element;

/**
 * Checks that the code which a command can reach in a plugin uses nothing that only Equinox or the
 * IDE has. Views and overlays may use anything, as no command loads them. A class counts as reached
 * wherever its name stands: in a contribution, a list of services, code or a string.
 */
final class PluginReach {
  private static final int UTF8_CONSTANT = 1;
  private static final Pattern NOT_IN_NAMES = Pattern.compile("[^\\p{L}\\p{N}_$/.]+");

  /** The types of the platform that work without a framework. */
  private static final Pattern PLAIN =
      Pattern.compile(
          "org/eclipse/core/runtime/(I?(Null)?ProgressMonitor|SubMonitor|(OperationCanceled|Core)Exception"
              + "|I?(Multi)?Status|Assert|IExecutableExtension(Factory)?|IConfigurationElement)");

  private final PluginLoader loader;
  private final PluginWiring wiring;
  private final Set<String> seen = new HashSet<>();
  private final Deque<String> waiting = new ArrayDeque<>();

  PluginReach(PluginLoader loader, PluginWiring wiring) {
    this.loader = loader;
    this.wiring = wiring;
  }

  /**
   * @param declarations the elements in the root of its {@code plugin.xml}
   */
  void check(List<Element> declarations) throws NeedsFramework {
    for (Element declaration : declarations) {
      if (!declaration.getTagName().equals("extension")) {
        throw new NeedsFramework("its plugin.xml has <" + declaration.getTagName() + ">");
      } else if (!PlainPlugin.isOfIde(declaration.getAttribute("point"))) {
        for (Element element : Xml.descendants(declaration, "*")) {
          addNamesIn(element);
        }
      }
    }
    for (Map<String, byte[]> place : loader.content().classPath()) {
      for (Map.Entry<String, byte[]> file : place.entrySet()) {
        if (file.getKey().startsWith("META-INF/services/")) {
          addWords(new String(file.getValue(), StandardCharsets.UTF_8));
        }
      }
    }
    while (!waiting.isEmpty()) {
      follow(waiting.pop());
    }
  }

  private void addNamesIn(Element element) throws NeedsFramework {
    for (String attribute : Xml.attributeNames(element)) {
      String value = element.getAttribute(attribute).strip();
      if (value.startsWith("%")
          || attribute.equals("plugin")
          || value.contains("/") && List.of("class", "placer").contains(attribute)) {
        throw new NeedsFramework("its plugin.xml has " + attribute + "=\"" + value + "\"");
      }
      addWords(value);
    }
    addWords(element.getTextContent());
  }

  private void addWords(String text) {
    for (String word : NOT_IN_NAMES.split(text)) {
      add(word.replace('.', '/'));
    }
  }

  private void add(String name) {
    if (seen.add(name)) {
      waiting.push(name);
    }
  }

  private void follow(String name) throws NeedsFramework {
    String file = name.concat(".class");
    String group = PluginLoader.packageOf(file);
    if (loader.asksProductFor(file) && !name.startsWith("java/")) {
      boolean isPlain =
          name.startsWith("org/eclipse/") || name.startsWith("org/osgi/")
              ? PLAIN.matcher(name).matches()
              : wiring.isOnClassPath(group) || PluginWiring.isOfJava(group);
      if (!isPlain) {
        throw new NeedsFramework("code that a command can reach uses " + name.replace('/', '.'));
      }
    }
    if (loader.placeOf(file).get(file) instanceof byte[] code) {
      addConstants(code);
    }
  }

  /** Each text in the constant pool is a name or a string, or a descriptor that holds names. */
  private void addConstants(byte[] code) {
    var reader = new ClassReader(code);
    for (int index = 1; index < reader.getItemCount(); index++) {
      int at = reader.getItem(index);
      if (at > 0 && code[at - 1] == UTF8_CONSTANT) {
        var text = new String(code, at + 2, reader.readUnsignedShort(at), StandardCharsets.UTF_8);
        add(text.replace('.', '/'));
        int last = text.lastIndexOf(';');
        for (int start = text.indexOf('L'); start >= 0 && start < last; ) {
          int end = text.indexOf(';', start);
          int generic = text.indexOf('<', start);
          end = generic >= 0 ? Math.min(end, generic) : end;
          add(text.substring(start + 1, end));
          start = text.indexOf('L', end);
        }
      }
    }
  }
}
