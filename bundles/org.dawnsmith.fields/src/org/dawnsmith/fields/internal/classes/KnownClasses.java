package org.dawnsmith.fields.internal.classes;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.core.internal.Extensions;
import org.dawnsmith.core.internal.FileText;
import org.dawnsmith.core.internal.Lazy;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The classes that the extension point describes, and those of the user's registry. A plugin's
 * description of a class goes before the registry's, and that before our own.
 */
public final class KnownClasses {
  public static final String POINT = "org.dawnsmith.fields.classes";

  private static final Lazy<KnownClasses> INSTALLED = new Lazy<>(KnownClasses::ofProduct);

  private final List<TagClass> builtIn = new ArrayList<>();
  private final List<TagClass> ofPlugins = new ArrayList<>();
  private final List<Problem> leftOut = new ArrayList<>();
  private final List<String> texts = new ArrayList<>();
  private final ClassSet declared;
  private @Nullable Opened opened;

  private record Stamp(Path file, long size, FileTime time) {}

  private record Opened(Stamp stamp, ClassSet classes) {}

  /** A description that cannot be read costs only its own classes. */
  public KnownClasses(IExtensionRegistry extensions) {
    for (Contribution description : Extensions.of(extensions, POINT)) {
      try {
        String name = description.required("file");
        Path shown = Path.of(name);
        String text = FileText.decode(shown, description.file(name, RegistryReader.LARGEST_FILE));
        (description.isBuiltIn() ? builtIn : ofPlugins).addAll(RegistryReader.read(shown, text));
        texts.add(text);
      } catch (Refusal damaged) {
        leftOut.add(description.sign(damaged.problem()));
      }
    }
    declared = around(List.of());
  }

  /** Those of this product and its plugins. */
  public static KnownClasses installed() {
    return INSTALLED.get();
  }

  /**
   * All that this user has, for work that needs fields.
   *
   * @throws Refusal if their registry is missing or damaged
   */
  public static ClassSet ofUser() {
    return installed().with(RegistrySetting.ofUser().registry());
  }

  /** Without the registry: the same for a whole team, and quick to get. */
  public ClassSet declared() {
    return declared;
  }

  /** Whether Dawnsmith itself describes a class. */
  public boolean isBuiltIn(int classId) {
    return builtIn.stream().anyMatch(described -> described.id() == classId);
  }

  /** Changes whenever {@link #declared} does. */
  public String fingerprint() {
    return Sha256.of(String.join("\0", texts));
  }

  /** Why some descriptions are not used. */
  public List<Problem> leftOut() {
    return List.copyOf(leftOut);
  }

  /** The registry is read again only when its file has changed. */
  public synchronized ClassSet with(Optional<Path> registry) {
    if (registry.isEmpty()) {
      opened = null;
      return declared;
    }
    Stamp stamp = stampOf(registry.get());
    if (opened instanceof Opened last && last.stamp.equals(stamp)) {
      return last.classes;
    }
    ClassSet classes = around(RegistryReader.read(stamp.file));
    opened = new Opened(stamp, classes);
    return classes;
  }

  private static KnownClasses ofProduct() {
    var known = new KnownClasses(Extensions.registry());
    known.leftOut.forEach(Extensions::warnOnce);
    return known;
  }

  private static Stamp stampOf(Path file) {
    try {
      BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
      return new Stamp(file, found.size(), found.lastModifiedTime());
    } catch (IOException e) {
      throw Refusal.io(file, "read the tag registry that your settings name", e);
    }
  }

  private ClassSet around(List<TagClass> registry) {
    var all = new ArrayList<TagClass>();
    // A class that the registry only names does not hide what we know of it.
    registry.stream().filter(KnownClasses::isBare).forEach(all::add);
    all.addAll(builtIn);
    registry.stream().filter(described -> !isBare(described)).forEach(all::add);
    all.addAll(ofPlugins);
    return new ClassSet(all);
  }

  private static boolean isBare(TagClass described) {
    return described.fields().isEmpty() && !described.hasSize();
  }
}
