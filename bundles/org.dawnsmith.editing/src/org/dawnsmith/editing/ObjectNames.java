package org.dawnsmith.editing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.SceneLabels;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Finds the object that a text means: by its KEY, by the project's name for it, or by the game's
 * label. Only a label needs the game, and a text that may be one makes it read every map.
 */
public final class ObjectNames {
  private static final int EXAMPLES = 3;

  private final ProjectState state;
  private final IProgressMonitor monitor;
  private @Nullable Index names;
  private @Nullable Index labels;

  private static final class Index {
    private record Called(String text, RowKey key) {}

    private final Map<String, Set<Called>> byLowerCase = new HashMap<>();

    void add(String text, RowKey key) {
      byLowerCase
          .computeIfAbsent(text.toLowerCase(Locale.ROOT), first -> new LinkedHashSet<>())
          .add(new Called(text, key));
    }

    List<RowKey> find(String text, boolean isExact) {
      var keys = new LinkedHashSet<RowKey>();
      for (Called called : byLowerCase.getOrDefault(text.toLowerCase(Locale.ROOT), Set.of())) {
        if (!isExact || called.text.equals(text)) {
          keys.add(called.key);
        }
      }
      return new ArrayList<>(keys);
    }
  }

  /** The names of a project in that state. */
  public ObjectNames(ProjectState state, IProgressMonitor monitor) {
    this.state = state;
    this.monitor = monitor;
  }

  /**
   * Empty if the text means no object. Letter case counts only where it tells two apart.
   *
   * @throws Refusal if it means several
   */
  public Optional<RowKey> find(String text) {
    Optional<RowKey> key = RowKey.parse(text);
    if (key.isPresent()) {
      return key;
    }
    for (boolean isExact : List.of(true, false)) {
      List<RowKey> found = names().find(text, isExact);
      if (state.hasGame() && (found.isEmpty() || mayBeLabel(text))) {
        found = withLabelled(found, labels().find(text, isExact));
      }
      if (found.size() > 1) {
        throw ambiguous(text, found);
      } else if (!found.isEmpty()) {
        return Optional.of(found.getFirst());
      }
    }
    return Optional.empty();
  }

  /** A name still works where the game does not open, so that the project can be repaired. */
  private boolean mayBeLabel(String text) {
    try {
      return SceneLabels.mayBeLabel(state.game(), text);
    } catch (Refusal noGame) {
      return false;
    }
  }

  /**
   * A name never hides another object's label, unless it stands in for an object that is removed.
   */
  private List<RowKey> withLabelled(List<RowKey> named, List<RowKey> labelled) {
    var all = new LinkedHashSet<>(named);
    for (RowKey key : labelled) {
      if (named.isEmpty() || state.manifest().removalOf(key).isEmpty()) {
        all.add(key);
      }
    }
    return List.copyOf(all);
  }

  /** What to say of a text that {@link #find} has no object for. */
  public static String unknown(String text) {
    return Texts.quote(text)
        + " is not a KEY, such as 80C70B90/Placement/30, or the name or label of an object";
  }

  private static Refusal ambiguous(String text, List<RowKey> found) {
    return new Refusal(
        Texts.quote(text)
            + " is ambiguous: it means "
            + found.size()
            + " objects, such as "
            + found.stream().limit(EXAMPLES).map(RowKey::toString).collect(Collectors.joining(", "))
            + ". Give a KEY; \"objects --name\" lists them");
  }

  private Index names() {
    if (names instanceof Index known) {
      return known;
    }
    var index = new Index();
    Manifest manifest = state.manifest();
    for (Map.Entry<String, String> name : manifest.names().entrySet()) {
      RowKey.parse(Manifest.namedBy(name.getKey()))
          .ifPresent(key -> index.add(name.getValue(), key));
    }
    for (ObjectEdit edit : manifest.edits().values()) {
      if (edit.isAddition() && edit.name() instanceof String name) {
        index.add(name, edit.object());
      }
    }
    names = index;
    return index;
  }

  /** Of installed objects only: a copy has its source's label, which must still mean the source. */
  private Index labels() {
    if (labels instanceof Index known) {
      return known;
    }
    var index = new Index();
    SubMonitor progress = SubMonitor.convert(monitor, "Reading labels", 10);
    CompileResult project = state.editorResult(progress.split(1));
    List<SceneSpec> specs = Worlds.discover(project.catalog(), progress.split(1)).everything();
    progress.setWorkRemaining(specs.size());
    for (SceneSpec spec : specs) {
      Scene scene = Scene.load(project, spec, progress.split(1));
      for (int object = 0; object < scene.size(); object++) {
        if (scene.key(object).orElse(null) instanceof RowKey key && !key.isAddition()) {
          index.add(scene.labels().object(object), key);
        }
      }
    }
    labels = index;
    return index;
  }
}
