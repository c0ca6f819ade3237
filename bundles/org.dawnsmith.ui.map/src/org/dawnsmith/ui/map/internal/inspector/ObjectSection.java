package org.dawnsmith.ui.map.internal.inspector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.InspectorInput;
import org.dawnsmith.ui.OpenMap;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.map.internal.objects.ObjectCommands;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;

/** What is selected: its name, its group, and links to its tags. */
public final class ObjectSection extends BuiltInSection {
  private static final String NAME = "Name";
  private static final String NO_GROUP = "None";
  private static final String SEVERAL_GROUPS = "Several";
  private static final String NEW_GROUP = "New Group\u2026";

  private final List<TypedField> names = new ArrayList<>();
  private List<ObjectGroup> groups = List.of();

  @Override
  Predicate<InspectorInput> create(Composite parent) {
    CLabel title = Controls.stretched(new CLabel(parent, SWT.NONE));
    title.setMargins(0, 0, 0, 0);
    Composite grid = Controls.grid(parent, 2);
    Label nameLabel = Controls.label(grid, NAME);
    Composite nameCell = Controls.stretched(new Composite(grid, SWT.NONE));
    GridLayoutFactory.fillDefaults().applyTo(nameCell);
    names.add(new TypedField(this, nameCell, NAME, this::rename).savedOnLeaving());
    Controls.label(grid, "Group");
    Combo group = Controls.choice(grid, "Group");
    group.addListener(SWT.Selection, event -> regroup(group));
    Link links = Controls.stretched(new Link(parent, SWT.WRAP));
    links.addListener(
        SWT.Selection,
        event -> shown().openMap().project().openTag(Tag.parse(event.text).orElseThrow()));
    return input -> {
      boolean isOne = input.objects().size() == 1 && input.parts().isEmpty();
      boolean isRemoved =
          isOne && input.manifest().removalOf(input.objects().getFirst()).isPresent();
      title.setImage(input.icon());
      title.setText(
          LegacyActionTools.escapeMnemonics(input.title()) + (isRemoved ? " (removed)" : ""));
      Stream.of(nameLabel, nameCell).forEach(control -> Controls.setShown(control, isOne));
      names
          .getFirst()
          .show(
              isOne ? input.manifest().nameOf(input.objects().getFirst()).orElse("") : "",
              input.title());
      Controls.setShown(grid, !input.selected().equals(Members.of()));
      showGroup(group);
      links.setText(links(input));
      Controls.setShown(links, !links.getText().isEmpty());
      return true;
    };
  }

  private static String links(InspectorInput input) {
    var lines = new ArrayList<String>();
    if (input.objects().size() == 1 && input.parts().isEmpty()) {
      RowKey key = input.objects().getFirst();
      lines.add("Key: " + key.toString().replace(key.source() + "/", link(key.source()) + "/"));
    }

    // Finding the title has already read the names.
    input
        .model()
        .ifPresent(model -> lines.add("Draws: " + link(model, input.catalog().name(model))));
    if (input instanceof Inspection read) {
      read.spawnSet().ifPresent(set -> lines.add("Spawn set: " + plain(set)));
    }
    if (input.parts().size() == 1) {
      lines.add("Shape: " + link(input.parts().getFirst().shape()));
    }
    return String.join("\n", lines);
  }

  private static String link(Tag tag, Optional<String> name) {
    return name.map(text -> "<a href=\"" + tag + "\">" + plain(text) + "</a>").orElse(link(tag));
  }

  private static String plain(String text) {
    return LegacyActionTools.escapeMnemonics(text).replace("<", "\\<");
  }

  private static String link(Tag tag) {
    return "<a>" + tag + "</a>";
  }

  private void rename() {
    saveTyped(
        Map.of(NAME, names.getFirst()),
        (members, texts) -> {
          if (members.objects().size() != 1) {
            throw new Refusal("Select one object to name it");
          }
          return ObjectEdits.name(members.objects().getFirst(), texts.get(NAME));
        },
        () -> {});
  }

  private void showGroup(Combo choice) {
    Members members = shown().selected();
    List<ObjectGroup> holding = Groups.holding(shown().manifest(), members);
    groups =
        shown().manifest().groups().values().stream()
            .sorted(Comparator.comparing(ObjectGroup::name))
            .toList();
    String[] items =
        Stream.of(Stream.of(NO_GROUP), groups.stream().map(ObjectGroup::name), Stream.of(NEW_GROUP))
            .flatMap(texts -> texts)
            .toArray(String[]::new);
    if (!Arrays.equals(items, choice.getItems())) {
      choice.setItems(items);
    }
    if (holding.isEmpty()) {
      choice.select(0);
    } else if (members.objects().stream().allMatch(holding.getFirst()::holds)
        && members.parts().stream().allMatch(holding.getFirst()::holds)) {
      choice.select(1 + groups.indexOf(holding.getFirst()));
    } else {
      choice.add(SEVERAL_GROUPS);
      choice.select(choice.getItemCount() - 1);
    }
  }

  private void regroup(Combo choice) {
    int index = choice.getSelectionIndex() - 1;
    if (index < 0) {
      save(Groups::leave, () -> {});
    } else if (index < groups.size()) {
      String id = groups.get(index).id();
      save(members -> Groups.join(id, members), () -> {});
    } else if (index == groups.size()) {
      OpenMap map = shown().openMap();
      map.afterEdits(() -> ObjectCommands.group(map.project(), map.selected()));
    }
    showGroup(choice);
  }
}
