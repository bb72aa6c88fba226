life-run = Starten oder anhalten
life-step = Eine Generation
life-fit = Ins Fenster einpassen
life-generation = Generation
life-population = Population
life-hint = Ziehen verschiebt das Feld, Scrollen zoomt.
life-engine-failed = Das Feld wurde angehalten: { $cause }
