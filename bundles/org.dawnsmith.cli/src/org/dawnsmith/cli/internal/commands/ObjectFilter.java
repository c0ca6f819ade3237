package org.dawnsmith.cli.internal.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Option;

/** The options that narrow a listing of objects. An object must pass all of them. */
final class ObjectFilter {
  @Option(
      names = "--near",
      arity = "3",
      paramLabel = "X Y Z",
      hideParamSyntax = true,
      description =
          "Only objects near this point of the world, nearest first. Holders and collision are left out unless --kind or --layout asks for them.")
  float[] near = {};

  @Option(names = "--within", paramLabel = "M", description = "How many metres count as near.")
  @Nullable
  Float within;

  @Option(
      names = "--kind",
      paramLabel = "K",
      split = ",",
      description =
          "Only these kinds: static, tree, entity, light, spawn, trigger, collision, holder, or the id of a plugin's layout.")
  List<String> kinds = new ArrayList<>();

  @Option(
      names = "--name",
      paramLabel = "TEXT",
      description = "Only objects with this text in their name or label, in any letter case.")
  @Nullable
  String name;

  @Option(
      names = "--mesh",
      paramLabel = "TAG",
      description = "Only objects of this mesh or entity.")
  @Nullable
  Tag mesh;

  @Option(names = "--group", paramLabel = "NAME", description = "Only the members of this group.")
  @Nullable
  String group;

  @Option(
      names = "--layout",
      paramLabel = "L",
      description = "Only this layout, as the middle part of a KEY names it.")
  @Nullable
  String layout;

  /** Checks the options. The tests that read the least come first. */
  Predicate<ListedObject> filter(CommandContext run, Manifest manifest) {
    List<String> layouts =
        Registry.installed().layouts().stream().map(InstalledLayout::id).toList();
    Predicate<ListedObject> filter = listed -> layouts.contains(listed.key().layout());
    if (layout instanceof String given) {
      String id = oneOf(layouts, given, "layout");
      filter = listed -> listed.key().layout().equals(id);
    }
    if (!kinds.isEmpty()) {
      var known = new ArrayList<>(ListedObject.KINDS);
      layouts.stream().filter(ListedObject::isOfPlugin).forEach(known::add);
      List<String> wanted = kinds.stream().map(kind -> oneOf(known, kind, "kind")).toList();
      filter = filter.and(listed -> wanted.contains(listed.kind()));
    }
    if (group instanceof String given) {
      ObjectGroup members = Groups.find(manifest, given);
      filter = filter.and(listed -> members.holds(listed.key()));
    }
    filter = filter.and(nearness(run));
    if (mesh instanceof Tag given) {
      filter = filter.and(listed -> listed.mesh().or(listed::entity).equals(Optional.of(given)));
    }
    if (name instanceof String given) {
      filter =
          filter.and(
              listed ->
                  has(manifest.nameOf(listed.key()).orElse(""), given)
                      || has(listed.label(), given));
    }
    return filter;
  }

  /** From the point of {@code --near}; without one, 0. */
  float distanceTo(ListedObject listed) {
    return near.length == 0
        ? 0
        : listed.worldPosition().minus(ValueOptions.vector(near, 0)).length();
  }

  private Predicate<ListedObject> nearness(CommandContext run) {
    boolean isGiven = ValueOptions.given(run, "--near", near, 3);
    if (!isGiven && within == null) {
      return listed -> true;
    }
    if (!isGiven || !(within instanceof Float reach) || reach < 0) {
      throw run.usage("Give --near X Y Z together with --within and a distance of 0 or more");
    }
    // These lie where the things that they hold or stand for are, and would only double them.
    List<String> unasked =
        kinds.isEmpty() && layout == null
            ? List.of(ListedObject.HOLDER, ListedObject.COLLISION)
            : List.of();
    return listed -> !unasked.contains(listed.kind()) && distanceTo(listed) <= reach;
  }

  private static String oneOf(List<String> known, String given, String what) {
    for (String each : known) {
      if (each.equalsIgnoreCase(given.strip())) {
        return each;
      }
    }
    throw new Refusal(
        "There is no %s %s. The %ss are: %s"
            .formatted(what, given, what, String.join(", ", known)));
  }

  private static boolean has(String text, String part) {
    return text.toLowerCase(Locale.ROOT).contains(part.toLowerCase(Locale.ROOT));
  }
}
