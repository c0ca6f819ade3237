package org.dawnsmith.ui.map.internal.arrange;

import java.util.ArrayList;
import java.util.Map;
import org.dawnsmith.render.internal.view.Axis;
import org.dawnsmith.ui.internal.Ids;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.Separator;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.menus.CommandContributionItemParameter;

/** The items of the menu Align: each {@link Alignment} on each axis. */
@NonNullByDefault({})
public final class AlignMenu extends CompoundContributionItem {
  @Override
  protected IContributionItem[] getContributionItems() {
    var items = new ArrayList<IContributionItem>();
    for (Axis axis : Axis.values()) {
      items.add(new Separator());
      for (Alignment how : Alignment.values()) {
        var item =
            new CommandContributionItemParameter(
                PlatformUI.getWorkbench(),
                null,
                Ids.BUNDLE + ".alignObjects",
                CommandContributionItem.STYLE_PUSH);
        item.label = how.label(axis);
        item.parameters = Map.of("axis", axis.name(), "how", how.name());
        items.add(new CommandContributionItem(item));
      }
    }
    return items.toArray(IContributionItem[]::new);
  }
}
