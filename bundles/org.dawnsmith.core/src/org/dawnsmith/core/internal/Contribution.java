package org.dawnsmith.core.internal;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.eclipse.core.runtime.ContributorFactoryOSGi;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.jdt.annotation.Nullable;
import org.osgi.framework.FrameworkUtil;

/** One element that a bundle contributes to an extension point. Its class loads on demand. */
public record Contribution(IConfigurationElement element) {
  /** How the ids of Dawnsmith's own bundles and extension points start. */
  public static final String BUILT_IN = "org.dawnsmith.";

  public String id() {
    return required("id");
  }

  /** The id of the contributing bundle. */
  public String bundle() {
    return element.getContributor().getName();
  }

  public boolean isBuiltIn() {
    return bundle().startsWith(BUILT_IN);
  }

  public Optional<String> attribute(String name) {
    return Optional.ofNullable(element.getAttribute(name))
        .map(String::strip)
        .filter(v -> !v.isEmpty());
  }

  public String required(String name) {
    return attribute(name).orElseThrow(() -> broken("has no \"" + name + "\" attribute"));
  }

  /** The words of an attribute, separated by spaces or commas. */
  public List<String> words(String name) {
    return attribute(name).map(text -> List.of(text.split("[\\s,]+"))).orElse(List.of());
  }

  /** An attribute that holds a 32-bit number in that radix. */
  public int number(String name, int radix) {
    try {
      return Integer.parseUnsignedInt(required(name), radix);
    } catch (NumberFormatException e) {
      throw broken("has a \"" + name + "\" attribute that is not a number", e);
    }
  }

  public List<Contribution> children(String name) {
    return Stream.of(element.getChildren(name)).map(Contribution::new).toList();
  }

  /**
   * A file on the class path of the contributing bundle.
   *
   * @throws Refusal if it is missing, or larger than the limit
   */
  public byte[] file(String name, long limit) {
    Path shown = Path.of(name);
    URL url =
        FrameworkUtil.getBundle(IConfigurationElement.class) == null
            ? Contribution.class.getClassLoader().getResource(name)
            : ContributorFactoryOSGi.resolve(element.getContributor()).getResource(name);
    if (url == null) {
      throw Refusal.in(shown, "the plugin has no such file");
    }
    try (InputStream in = url.openStream()) {
      return SafeFiles.read(shown, in, limit);
    } catch (IOException e) {
      throw Refusal.io(shown, "read it", e);
    }
  }

  /** A new instance of the class that the {@code class} attribute names. */
  public <T> T create(Class<T> type) {
    return create("class", type);
  }

  /** As {@link #create(Class)}, for a class that another attribute names. */
  public <T> T create(String attribute, Class<T> type) {
    try {
      return type.cast(element.createExecutableExtension(attribute));
    } catch (CoreException | ClassCastException | LinkageError e) {
      throw broken("does not load as a " + type.getSimpleName() + ": " + e.getMessage(), e);
    }
  }

  /**
   * Runs the contribution's code, which may not answer null. Whatever a plugin throws becomes a
   * refusal that names it.
   */
  public <T> T call(Supplier<T> code) {
    try {
      return Objects.requireNonNull(code.get(), "its answer is null");
    } catch (OperationCanceledException | OutOfMemoryError e) {
      throw e;
    } catch (Refusal e) {
      throw isBuiltIn() || e.problem().message().contains(toString())
          ? e
          : new Refusal(sign(e.problem()), e);
    } catch (Exception | Error e) { // Other languages throw checked exceptions undeclared.
      throw broken("failed with " + e, e);
    }
  }

  /** As {@link #call}, for code with no result. */
  public void run(Runnable code) {
    call(
        () -> {
          code.run();
          return this;
        });
  }

  /** Such as "rule InstanceBoundsRule of org.dawnsmith.rules". */
  @Override
  public String toString() {
    return element.getName() + attribute("id").map(id -> " " + id).orElse("") + " of " + bundle();
  }

  /** The refusal for a fault in what the contribution declares. */
  public Refusal broken(String what) {
    return broken(what, null);
  }

  /** A problem that the contribution has reported, with its name added. */
  public Problem sign(Problem problem) {
    return new Problem(
        problem.severity(),
        problem.message() + " (" + this + ")",
        problem.key(),
        problem.file(),
        problem.line());
  }

  private Refusal broken(String what, @Nullable Throwable cause) {
    return new Refusal(Problem.error("The " + this + " " + what), cause);
  }
}
