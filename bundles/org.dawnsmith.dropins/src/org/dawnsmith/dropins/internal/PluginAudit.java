package org.dawnsmith.dropins.internal;

import java.net.URL;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.core.internal.Spelling;
import org.eclipse.core.runtime.ContributorFactoryOSGi;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtensionFactory;
import org.eclipse.core.runtime.IExtensionPoint;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.w3c.dom.Element;

/**
 * Finds what a loaded plugin declares in vain. The extension registry passes over an unknown name
 * in silence, and looks for a class only when it is first used.
 */
final class PluginAudit {
  private static final String LAYOUTS = "org.dawnsmith.compiler.layouts";
  private static final String KINDS = "org.dawnsmith.model.editKinds";

  private static final Pattern OF_BUILDS =
      Pattern.compile("org\\.dawnsmith\\.(compiler|model|packages)\\.");

  /** The attributes that hold ids, with the point that declares those. */
  private static final Map<String, String> REFERENCES =
      Map.of(
          "layout",
          LAYOUTS,
          "layouts",
          LAYOUTS,
          "exceptLayouts",
          LAYOUTS,
          "collisionOf",
          LAYOUTS,
          "kind",
          KINDS);

  /** The attributes that name a class in the platform's points, which come without schemas. */
  private static final List<String> CLASS_ATTRIBUTES = List.of("class", "defaultHandler");

  /** The IDE's factory, which creates the class that follows it. */
  private static final String INJECTED = "org.dawnsmith.ui.Injected:";

  private final IExtensionRegistry registry = Extensions.registry();
  private final Bundle plugin;
  private final List<String> points =
      Stream.of(registry.getExtensionPoints()).map(IExtensionPoint::getUniqueIdentifier).toList();
  private final List<Problem> problems = new ArrayList<>();
  private boolean allowsAbsentPlugins;

  PluginAudit(Bundle plugin) {
    this.plugin = plugin;
  }

  /** An error is a class that is there and cannot load; a warning is a mistake in a name. */
  List<Problem> run(List<Element> declarations) {
    for (Element element : declarations) {
      if (isAmong(
              element.getTagName(),
              List.of("extension", "extension-point"),
              "has the unknown element")
          && element.getTagName().equals("extension")) {
        checkExtension(element);
      }
    }
    return problems.stream().distinct().toList();
  }

  /** The mistakes that can change a mod or skip a check. */
  List<String> ofBuilds(List<Element> declarations) {
    allowsAbsentPlugins = true;
    var relevant = new ArrayList<Element>();
    for (Element element : declarations) {
      String point = element.getAttribute("point");
      String meant = Spelling.closest(point, points).orElse("");
      if (OF_BUILDS.matcher(meant).lookingAt()
          || meant.isEmpty() && point.startsWith(Contribution.BUILT_IN)) {
        relevant.add(element);
      }
    }
    return run(relevant).stream().map(Problem::message).toList();
  }

  /** Whether an id is no slip, and has a prefix that nothing installed has. */
  private static boolean isOfAbsentPlugin(String id, List<String> known) {
    String prefix = id.substring(0, id.lastIndexOf('.') + 1);
    return Spelling.closest(id, known).isEmpty()
        && known.stream().noneMatch(other -> other.startsWith(prefix));
  }

  private void checkExtension(Element extension) {
    String name = extension.getAttribute("point");
    if (!points.contains(name.contains(".") ? name : plugin.getSymbolicName() + "." + name)) {
      isAmong(name, points, "extends the unknown point");
      return;
    }
    if (name.startsWith(Contribution.BUILT_IN)
        && ownerOf(name).getEntry(registry.getExtensionPoint(name).getSchemaReference())
            instanceof URL schema) {
      checkChildren(extension, PointSchema.read(schema), name);
      return;
    }
    for (Element element : Xml.descendants(extension, "*")) {
      for (String attribute : CLASS_ATTRIBUTES) {
        if (element.hasAttribute(attribute)) {
          findClass(element, attribute);
        }
      }
    }
  }

  private void checkChildren(Element parent, PointSchema schema, String point) {
    List<String> allowed = schema.elements().get(parent.getTagName()).children();
    for (Element child : Xml.children(parent)) {
      if (isAmong(
          child.getTagName(), allowed, "gives " + describe(parent) + " the unknown element")) {
        checkAttributes(child, schema.elements().get(child.getTagName()), point);
        checkChildren(child, schema, point);
      }
    }
  }

  private void checkAttributes(Element element, PointSchema.Shape shape, String point) {
    String gives = "gives " + describe(element);
    for (String name : Xml.attributeNames(element)) {
      isAmong(name, shape.attributes().keySet(), gives + " the unknown attribute");
    }
    shape
        .attributes()
        .forEach(
            (name, attribute) -> {
              String value = element.getAttribute(name).strip();
              if (value.isEmpty()) {
                if (attribute.isRequired()) {
                  warn(gives + " no \"" + name + "\" attribute");
                }
              } else if (!attribute.values().isEmpty()) {
                isAmong(value, attribute.values(), gives + " an unknown \"" + name + "\":");
              } else if (attribute.type().isPresent()) {
                findClass(element, name)
                    .ifPresent(found -> loadClass(found, attribute.type().get(), point));
              } else {
                for (String id : value.split("[\\s,]+")) {
                  checkReference(gives, name, id, point);
                }
              }
            });
  }

  private void checkReference(String gives, String attribute, String id, String point) {
    if (REFERENCES.get(attribute) instanceof String declaring
        && !List.of("*", "*.*").contains(id)) {
      if (allowsAbsentPlugins && isOfAbsentPlugin(id, idsIn(declaring))) {
        return;
      }
      isAmong(
          id,
          idsIn(declaring),
          gives + " the unknown " + (declaring.equals(KINDS) ? "kind" : "layout"));
    } else if (List.of("after", "before").contains(attribute)
        && Spelling.closest(id, idsIn(point)).isPresent()) {
      // An order may name another plugin's contribution that is not installed.
      isAmong(id, idsIn(point), gives + " an unknown \"" + attribute + "\":");
    }
  }

  /**
   * The class that an attribute names, if the plugin has it. Data for the class may follow a colon.
   */
  private Optional<String> findClass(Element element, String attribute) {
    String name = element.getAttribute(attribute).replace(INJECTED, "").split(":", -1)[0].strip();
    if (name.contains("/") || plugin.getHeaders().get(Constants.FRAGMENT_HOST) != null) {
      return Optional.empty(); // Another bundle loads it: the one before the slash, or the host.
    } else if (plugin.getResource(name.replace('.', '/') + ".class") == null) {
      warn(
          "gives " + describe(element) + " the class " + name + ", which the plugin does not have");
      return Optional.empty();
    }
    return Optional.of(name);
  }

  private void loadClass(String name, String type, String point) {
    Bundle owner = ownerOf(point);
    if (owner.getState() != Bundle.ACTIVE
        && owner.getHeaders().get(Constants.BUNDLE_ACTIVATOR) != null) {
      return; // Its classes need a workbench, which this process does not have.
    }
    try {
      Class<?> loaded = plugin.loadClass(name);
      if (!owner.loadClass(type).isAssignableFrom(loaded)
          && !IExecutableExtensionFactory.class.isAssignableFrom(loaded)) {
        warn("names the class " + name + ", which does not implement " + type);
      } else {
        loaded.getDeclaredConstructor();
      }
    } catch (NoSuchMethodException e) {
      warn("names the class " + name + ", which has no constructor without arguments");
    } catch (ClassNotFoundException | LinkageError e) {
      String hint = e instanceof NoClassDefFoundError ? "; is its package in Import-Package?" : "";
      problems.add(
          Problem.error(
              plugin.getSymbolicName() + ": its class " + name + " does not load: " + e + hint));
    }
  }

  private Bundle ownerOf(String point) {
    return ContributorFactoryOSGi.resolve(registry.getExtensionPoint(point).getContributor());
  }

  private List<String> idsIn(String point) {
    var ids = new ArrayList<String>();
    for (IConfigurationElement element : registry.getConfigurationElementsFor(point)) {
      ids.add(Objects.requireNonNullElse(element.getAttribute("id"), ""));
    }
    return ids;
  }

  private boolean isAmong(String name, Collection<String> known, String complaint) {
    if (!known.contains(name)) {
      warn(
          complaint
              + " \""
              + name
              + "\""
              + Spelling.closest(name, known)
                  .map(near -> "; did you mean " + near + "?")
                  .orElse(""));
    }
    return known.contains(name);
  }

  private void warn(String what) {
    problems.add(Problem.warning("The plugin.xml of " + plugin.getSymbolicName() + " " + what));
  }

  /** Such as "the rule com.example.Tidy", or "&lt;edits&gt; in the rule com.example.Tidy". */
  private static String describe(Element element) {
    if (element.getTagName().equals("extension")) {
      return element.getAttribute("point");
    } else if (element.hasAttribute("id")) {
      return "the " + element.getTagName() + " " + element.getAttribute("id");
    }
    return "<" + element.getTagName() + "> in " + describe((Element) element.getParentNode());
  }
}
