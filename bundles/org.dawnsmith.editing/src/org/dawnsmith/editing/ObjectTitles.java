package org.dawnsmith.editing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Supplement.Section;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.GroupLabels;
import org.dawnsmith.packages.Tag;

/**
 * What people call the objects and entries of a project: by the project's names, else by the game's
 * labels. The project remembers those labels, so no game is needed. One thread uses an instance.
 */
public final class ObjectTitles {
  private final List<Manifest> versions;
  private final Optional<GameLabels> game;
  private final Lazy<Map<RowKey, String>> groups = new Lazy<>(this::groupsByMember);

  private ObjectTitles(List<Manifest> versions, Optional<GameLabels> game) {
    this.versions = versions;
    this.game = game;
  }

  /** From some versions of a project; the first that knows a thing decides. */
  public static ObjectTitles of(Manifest... versions) {
    return new ObjectTitles(List.of(versions), Optional.empty());
  }

  /** These titles, asking a game for the labels that the project lacks. That may open the game. */
  public ObjectTitles asking(ChosenGame chosen, Registry registry) {
    return new ObjectTitles(versions, Optional.of(new GameLabels(chosen, registry)));
  }

  /** Such as "crate_02", or "copy of crate_02" for a new object that has no name. */
  public Optional<String> of(RowKey object) {
    Optional<ObjectEdit> edit =
        first(version -> Optional.ofNullable(version.edits().get(object.toString())));
    return first(version -> version.nameOf(object))
        .or(() -> edit.map(ObjectEdit::name))
        .or(
            () ->
                edit.map(ObjectEdit::model).orElse(null) instanceof Tag model
                    ? of(model)
                    : object.isAddition()
                        ? of(object.row()).map(source -> "copy of " + source)
                        : label(object)
                            .map(GameLabel::text)
                            .filter(Predicate.not(String::isEmpty)));
  }

  /** That of the object which an edit changes, adds or removes. */
  public Optional<String> of(ObjectEdit edit) {
    return first(version -> Wording.nameOf(version, edit)).or(() -> of(edit.object()));
  }

  /** The name of one of the project's models, materials or other assets, or an entry's label. */
  public Optional<String> of(Tag tag) {
    return first(
            version ->
                version
                    .assetGroup(tag)
                    .filter(group -> group.tag().equals(tag))
                    .map(AssetGroup::name))
        .or(() -> first(version -> version.asset(tag).map(Asset::name)))
        .or(
            () ->
                stored(tag).or(() -> game.flatMap(labels -> labels.of(tag))).map(GameLabel::text));
  }

  /** The name of the group that an object is in. */
  public Optional<String> groupOf(RowKey object) {
    return Optional.ofNullable(groups.get().get(object));
  }

  /** The title of the map that an object is on. */
  public Optional<String> mapOf(RowKey object) {
    return label(object.row()).map(GameLabel::map).filter(Predicate.not(String::isEmpty));
  }

  /** Such as {@code in "Old oak" on Gullhaven}; empty if neither group nor map is known. */
  public String placeOf(RowKey object) {
    return Wording.place(groupOf(object).orElse(""), mapOf(object).orElse(""));
  }

  /** A row's installed values, as far as they are known of this very row. */
  public Values installed(RowRef row) {
    return labelOf(row).map(GameLabel::installed).orElse(Values.NONE);
  }

  /**
   * What maps a row's own space to the world, with its holder as the first version has it. It is
   * empty if that is unknown, or the row shows in several places.
   */
  public Optional<Pose> spaceOf(RowRef row) {
    return labelOf(row)
        .flatMap(GameLabel::installedSpace)
        .map(
            space ->
                space.owner() instanceof RowKey owner
                        && versions.getFirst().edits().get(owner.toString())
                            instanceof ObjectEdit moved
                    ? moved.values().over(space.pose())
                    : space.pose());
  }

  /** What an edit does, with the model that it places by name. */
  public String deedOf(ObjectEdit edit) {
    String deed = Wording.of(edit);
    return edit.model() instanceof Tag model ? withTitle(deed, model) : deed;
  }

  /** The problem, with the title, group and map of its subject before the KEY or TAG. */
  public Problem explain(Problem problem) {
    if (!(problem.key() instanceof String key)) {
      return problem;
    }
    String message =
        objectOf(key)
            .map(
                object ->
                    withTitle(
                        problem.message(),
                        key,
                        of(object).map(title -> (title + " " + placeOf(object)).strip())))
            .or(
                () ->
                    Tag.parse(key)
                        .map(
                            tag ->
                                withTitle(
                                    problem.message(),
                                    key,
                                    of(tag).filter(title -> !problem.message().contains(title)))))
            .orElse(problem.message());
    return new Problem(problem.severity(), message, key, problem.file(), problem.line());
  }

  /** A manifest with the labels of these versions for all that it refers to, and with no others. */
  public Manifest labelled(Manifest manifest) {
    var labels = new HashMap<>(GroupLabels.of(manifest));
    labels.keySet().removeIf(group -> stored(group).isEmpty());
    for (String subject : KeptLabels.subjectsOf(manifest)) {
      stored(subject).ifPresent(label -> labels.put(subject, label.stored()));
    }
    return manifest.withSupplement(manifest.supplement().withOnly(Section.LABELS, labels));
  }

  private String withTitle(String text, Tag tag) {
    return of(tag)
        .filter(title -> !title.contains(tag.toString()))
        .map(title -> text.replace(tag.toString(), title + " (" + tag + ")"))
        .orElse(text);
  }

  /** A KEY that starts the text keeps its colon, which scripts look for. */
  private static String withTitle(String text, String key, Optional<String> title) {
    return title.isPresent() && text.startsWith(key + ": ")
        ? (title.get().endsWith(" " + key)
            ? title.get() + text.substring(key.length())
            : title.get() + ", " + text)
        : title
            .filter(words -> !words.contains(key))
            .map(
                words ->
                    text.replaceFirst(
                        Pattern.quote(key) + "(?![\\w/])",
                        Matcher.quoteReplacement(key + " (" + words + ")")))
            .orElse(text);
  }

  /** The key of a removal is its object's KEY and a kind. */
  private static Optional<RowKey> objectOf(String key) {
    return RowKey.parse(key).or(() -> RowKey.parse(key.replaceFirst("/[^/]*$", "")));
  }

  /** Other game data may have another object in the place of an edit's row. */
  private Optional<GameLabel> label(RowKey row) {
    return stored(row)
        .or(
            () ->
                first(version -> KeptLabels.editsOf(version, row).values().stream().findFirst())
                    .map(edit -> labelOf(edit.target()))
                    .orElseGet(() -> game.flatMap(labels -> labels.of(row))));
  }

  private Optional<GameLabel> labelOf(RowRef row) {
    return first(version -> storedIn(version, row.key()).filter(label -> label.isOf(row)))
        .or(() -> game.flatMap(labels -> labels.of(row.key())).filter(label -> label.isOf(row)));
  }

  private Optional<GameLabel> stored(Object subject) {
    return first(version -> storedIn(version, subject));
  }

  private static Optional<GameLabel> storedIn(Manifest version, Object subject) {
    return Optional.ofNullable(version.supplement().items(Section.LABELS).get(subject.toString()))
        .map(GameLabel::parse);
  }

  private <T> Optional<T> first(Function<Manifest, Optional<T>> question) {
    for (Manifest version : versions) {
      Optional<T> answer = question.apply(version);
      if (answer.isPresent()) {
        return answer;
      }
    }
    return Optional.empty();
  }

  /** Only the first version counts: an object that has left a group is in none. */
  private Map<RowKey, String> groupsByMember() {
    var byMember = new HashMap<RowKey, String>();
    for (ObjectGroup group : versions.getFirst().groups().values()) {
      group.members().forEach(member -> byMember.put(member.key(), group.name()));
    }
    return byMember;
  }
}
